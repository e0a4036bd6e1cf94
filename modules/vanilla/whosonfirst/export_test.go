package whosonfirst

import (
	"defusebot/modules"
)

// These are for chat_test.go, which is outside the package because commands imports the catalog.

var Groups = groups

func WithButtons(labels []string) modules.Module { return &module{Stages: []stage{{Buttons: labels}}} }

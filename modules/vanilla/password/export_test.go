package password

import (
	"math/rand/v2"

	"defusebot/modules"
)

// These are for chat_test.go, which is outside the package because commands imports the catalog.

var (
	Words  = words
	Spaced = spaced
)

func DealFor(r *rand.Rand, word string) modules.Module { return &module{Columns: dealColumns(r, word)} }

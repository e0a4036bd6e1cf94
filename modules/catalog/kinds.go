// Package catalog is the one list of module kinds, and the missions built from it.
package catalog

import (
	"defusebot/modules"
	"defusebot/modules/clearancecode"
	"defusebot/modules/forgottenciphers"
	"defusebot/modules/omegadestroyer"
	"defusebot/modules/vanilla/button"
	"defusebot/modules/vanilla/keypad"
	"defusebot/modules/vanilla/wires"
)

var kinds = []*modules.Kind{
	omegadestroyer.Kind,
	forgottenciphers.Kind,
	clearancecode.Kind,
	wires.Kind,
	button.Kind,
	keypad.Kind,
}

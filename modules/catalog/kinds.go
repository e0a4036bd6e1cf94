// Package catalog is the one list of module kinds, and the missions built from it.
package catalog

import (
	"defusebot/modules"
	"defusebot/modules/clearancecode"
	"defusebot/modules/forgottenciphers"
	"defusebot/modules/omegadestroyer"
	"defusebot/modules/vanilla/button"
	"defusebot/modules/vanilla/complicatedwires"
	"defusebot/modules/vanilla/keypad"
	"defusebot/modules/vanilla/maze"
	"defusebot/modules/vanilla/memory"
	"defusebot/modules/vanilla/morsecode"
	"defusebot/modules/vanilla/password"
	"defusebot/modules/vanilla/simonsays"
	"defusebot/modules/vanilla/whosonfirst"
	"defusebot/modules/vanilla/wires"
	"defusebot/modules/vanilla/wiresequence"
)

var kinds = []*modules.Kind{
	omegadestroyer.Kind,
	forgottenciphers.Kind,
	clearancecode.Kind,
	wires.Kind,
	button.Kind,
	keypad.Kind,
	simonsays.Kind,
	whosonfirst.Kind,
	memory.Kind,
	morsecode.Kind,
	complicatedwires.Kind,
	wiresequence.Kind,
	maze.Kind,
	password.Kind,
}

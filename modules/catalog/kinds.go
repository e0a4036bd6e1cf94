// Package catalog is the one list of module kinds, and the missions built from it.
package catalog

import "defusebot/modules"

var kinds = []*modules.Kind{}

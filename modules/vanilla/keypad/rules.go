package keypad

import "slices"

const keys = 4

var columns = [][]string{
	{"balloon", "at", "upsidedowny", "squigglyn", "squidknife", "hookn", "leftc"},
	{"euro", "balloon", "leftc", "cursive", "hollowstar", "hookn", "questionmark"},
	{"copyright", "pumpkin", "cursive", "doublek", "meltedthree", "upsidedowny", "hollowstar"},
	{"six", "paragraph", "bt", "squidknife", "doublek", "questionmark", "smileyface"},
	{"pitchfork", "smileyface", "bt", "rightc", "paragraph", "dragon", "filledstar"},
	{"six", "euro", "tracks", "ae", "pitchfork", "nwithhat", "omega"},
}

// pressingOrder finds the column that has all four symbols, and the keys in
// its order. The order is nil if there is no such column.
func pressingOrder(symbols [keys]string) (column int, order []int) {
	order = make([]int, 0, keys)
	for column, names := range columns {
		order = order[:0]
		for _, name := range names {
			if key := slices.Index(symbols[:], name); key >= 0 {
				order = append(order, key)
			}
		}
		if len(order) == keys {
			return column, order
		}
	}
	return 0, nil
}

package kindtest

import "flag"

var long = flag.Bool("long", false, "run every seed of the slow tests")

// Seeds is how many seeds a slow test runs: all with -long, and otherwise a tenth, rounded up.
func Seeds[N int | uint64](all N) N {
	if *long {
		return all
	}
	return (all + 9) / 10
}

package catalog

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
)

// The limits of a Short random bomb.
const (
	longAllowance = 15 * time.Minute
	shortBomb     = 2 * time.Hour
)

// difficulties run from the hardest, since each is filled up from the next.
var difficulties = []string{"hard", "medium", "easy"}

// Random asks for modules that are drawn by chance.
type Random struct {
	Count int
	// Pool and Difficulty are empty for any.
	Pool       modules.Pool
	Difficulty string
	// Needy adds one needy module.
	Needy bool
	// Short allows one module of each long kind, and 2 hours in all. Quicker kinds of
	// any pool fill it up.
	Short bool
	// without are kinds that the first round of the draw leaves out.
	without []*modules.Kind
}

// Narrow takes a word such as "vanilla", "easy" or "needy", and reports whether it is one.
// A second pool or difficulty is not.
func (d *Random) Narrow(word string) bool {
	switch pool := modules.Pool(word); {
	case (pool == modules.Vanilla || pool == modules.Mods) && d.Pool == "":
		d.Pool = pool
	case slices.Contains(difficulties, word) && d.Difficulty == "":
		d.Difficulty = word
	case word == "needy":
		d.Needy = true
	default:
		return word == "mixed" && d.Pool == ""
	}
	return true
}

// String is the draw as an entry.
func (d Random) String() string {
	entry := fmt.Sprint(d.Count, " ", d.Pool, " ", d.Difficulty)
	if d.Needy {
		entry += " needy"
	}
	return strings.Join(strings.Fields(entry), " ")
}

// Draw picks the modules. No kind repeats until the others have run out. A boss never
// repeats, and comes only with a module that gives it a stage. They are sorted by kind,
// which keeps the list of a large bomb within one chat message.
func (d Random) Draw(r *rand.Rand) []*modules.Kind {
	bomb := d.pick(r)
	for slices.ContainsFunc(bomb, (*modules.Kind).Boss) && !slices.ContainsFunc(bomb, (*modules.Kind).Feeds) {
		bomb = d.pick(r)
	}
	if needies := slices.DeleteFunc(Kinds(), isSolvable); d.Needy && len(needies) > 0 {
		bomb = append(bomb, draw.One(r, needies))
	}
	slices.SortFunc(bomb, func(a, b *modules.Kind) int { return slices.Index(kinds, a) - slices.Index(kinds, b) })
	return bomb
}

func (d Random) pick(r *rand.Rand) (bomb []*modules.Kind) {
	for len(bomb) < d.Count {
		before := len(bomb)
		for _, kind := range d.deck(r) {
			if d.fits(bomb, kind) && !slices.Contains(d.without, kind) {
				bomb = append(bomb, kind)
			}
		}
		if len(bomb) == before {
			d.Pool, d.Difficulty = "", "easy"
		}
		d.without = nil
	}
	return bomb
}

// deck has each kind that may be drawn once, shuffled, with the wanted difficulty first.
func (d Random) deck(r *rand.Rand) []*modules.Kind {
	deck := draw.Shuffled(r, slices.DeleteFunc(Kinds(), func(k *modules.Kind) bool {
		return !isSolvable(k) || d.Pool != "" && k.Pool != d.Pool
	}))
	if wanted := slices.Index(difficulties, d.Difficulty); wanted >= 0 {
		// A boss is as hard as the rest of its bomb, so it has no difficulty of its own.
		deck = slices.DeleteFunc(deck, func(k *modules.Kind) bool { return difficulty(k) < wanted })
		slices.SortStableFunc(deck, func(a, b *modules.Kind) int { return difficulty(a) - difficulty(b) })
	}
	return deck
}

// difficulty is an index of difficulties, or -1.
func difficulty(k *modules.Kind) int { return slices.Index(difficulties, string(k.Difficulty())) }

func (d Random) fits(bomb []*modules.Kind, kind *modules.Kind) bool {
	switch {
	case len(bomb) == d.Count, kind.Boss() && slices.Contains(bomb, kind):
		return false
	case !d.Short:
		return true
	case kind.Allowance >= longAllowance && slices.Contains(bomb, kind):
		return false
	}
	// There must be time left to fill the bomb with the pool's quick modules.
	quick := time.Minute
	if d.Pool == modules.Mods {
		quick = 3 * time.Minute
	}
	rest := slices.Repeat([]*modules.Kind{{Allowance: quick}}, d.Count-len(bomb)-1)
	return kind.Allowance <= quick && !kind.Boss() || Allowance(append(slices.Concat(bomb, rest), kind)) <= shortBomb
}

// Allowance is the time that modules add up to. A boss adds its own for each stage.
func Allowance(bomb []*modules.Kind) (total time.Duration) {
	for _, kind := range bomb {
		total += kind.Allowance * time.Duration(Stages(kind, bomb))
	}
	return total
}

// Stages is how many stages a boss has on a bomb, and 1 for any other kind.
func Stages(kind *modules.Kind, bomb []*modules.Kind) int {
	if !kind.Boss() {
		return 1
	}
	return len(slices.DeleteFunc(slices.Clone(bomb), func(k *modules.Kind) bool { return !k.Feeds() }))
}

func isSolvable(k *modules.Kind) bool { return !k.Needy() }

// Expand is Resolve with a fixed seed. It serves to check entries, and to count them.
func Expand(entries []string) ([]*modules.Kind, error) {
	kinds, _, err := Resolve(rand.New(rand.NewPCG(0, 0)), entries)
	return kinds, err
}

// Resolve turns entries such as "wires*4" and "5 vanilla" into a bomb's modules, and the variants of
// those that have one by their index. Its error does not quote them, so it is safe to post in chat.
func Resolve(r *rand.Rand, entries []string) (bomb []*modules.Kind, variants map[int]string, _ error) {
	variants = map[int]string{}
	for i, entry := range entries {
		added, variant, err := resolveEntry(r, entry, bomb)
		if err != nil {
			return nil, nil, fmt.Errorf("entry %d %w", i+1, err)
		}
		for _, kind := range added {
			if variant != "" {
				variants[len(bomb)] = variant
			}
			bomb = append(bomb, kind)
		}
		if len(bomb) > MaxModules {
			return nil, nil, fmt.Errorf("a bomb holds at most %d modules", MaxModules)
		}
	}
	if !slices.ContainsFunc(bomb, isSolvable) {
		return nil, nil, errors.New("a bomb needs at least one module that can be solved")
	}
	return bomb, variants, nil
}

// AnyNeedy takes the place of a kind in an entry, for needy modules that are drawn.
const AnyNeedy = "any-needy"

// resolveEntry gives at most one module more than a bomb holds. A draw with the word "other" avoids the
// kinds that came before it.
func resolveEntry(r *rand.Rand, entry string, before []*modules.Kind) (_ []*modules.Kind, variant string, _ error) {
	first, words, _ := strings.Cut(strings.ToLower(strings.TrimSpace(entry)), " ")
	if count, err := strconv.Atoi(first); err == nil && count > 0 {
		random := Random{Count: min(count, MaxModules+1)}
		for word := range strings.FieldsSeq(words) {
			if word == "other" {
				random.without = before
			} else if !random.Narrow(word) {
				return nil, "", errors.New("is no draw; those read like 5 vanilla, 3 mods or 4 easy")
			}
		}
		return random.Draw(r), "", nil
	}
	name, times, repeated := strings.Cut(entry, "*")
	kind, variant := FindVariant(name)
	if kind == nil && name != AnyNeedy {
		return nil, "", fmt.Errorf("is no kind of module; the kinds are %s", IDs())
	}
	count, err := strconv.Atoi(strings.TrimSpace(times))
	if repeated && (err != nil || count < 1) {
		return nil, "", errors.New("needs a count after the *, as in wires*2")
	}
	if kind == nil {
		needies := draw.Shuffled(r, slices.DeleteFunc(Kinds(), isSolvable))
		return slices.Repeat(needies, MaxModules)[:min(max(count, 1), MaxModules+1)], "", nil
	}
	return slices.Repeat([]*modules.Kind{kind}, min(max(count, 1), MaxModules+1)), variant, nil
}

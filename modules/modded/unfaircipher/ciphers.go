package unfaircipher

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const (
	alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	vowels   = "AEIOU"
	// side is that of a Playfair square.
	side = 5
	// largeBomb is the number of modules from which the offset is halved.
	largeBomb = 31
)

var (
	weekdays = strings.Fields("Mon Tue Wed Thu Fri Sat Sun")
	months   = strings.Fields("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
	// keysB has a row for each weekday, and a column for each month.
	keysB = strings.Fields(`
		ABDA FEV  DBHC BLD DBIE AFEF AFCG CQH DEAI FEAA EFAB DECC
		ABDB FEW  DBHD BLE DBIF AFEG AFCH CQI DEAA FEAB EFAC DECD
		ABDC FEX  DBHE BLF DBIG AFEH AFCI CQA DEAB FEAC EFAD DECE
		ABDD FEY  DBHF BLG DBIH AFEI AFCA CQB DEAC FEAD EFAE DECF
		ABDE FEZ  DBHG BLH DBII AFEA AFCB CQC DEAD FEAE EFAF DED
		ABDF FEBG DBHH BLI DBIA AFEB AFCC CQD DEAE FEAF EFB  DEDA
		ABDG FEBH DBHI BLA DBIB AFEC AFCD CQE DEAF FET  EFBA DEDB`)
)

// puzzle is all that a player sees, and the input of "defusebot explain".
type puzzle struct {
	Edgework modules.Edgework `json:"edgework"`
	Screen   string           `json:"screen"`
	ID       int              `json:"id"`
	Strikes  int              `json:"strikes"`
	Weekday  string           `json:"weekday"`
	Month    string           `json:"month"`
	Modules  int              `json:"modules"`
}

type keys struct {
	// number and hex are the serial on its way to Key A.
	number  int64
	hex     string
	a, b, c string
	offset  int
}

func (p puzzle) keys() (k keys) {
	k.number = asNumber(trimmed(p.Edgework.Serial))
	if dividesByTen(p.Edgework.Serial) {
		k.number /= 10
	}
	k.hex = fmt.Sprintf("%X", k.number)
	k.a = hexLetters(k.hex) + p.suffix()
	k.b = keyB(p.Weekday, p.Month)
	k.c = playfair(k.a, k.b, encrypt)
	k.offset = p.scaled(sum(offsetTerms(p.Edgework)))
	return k
}

func keyB(weekday, month string) string {
	return keysB[slices.Index(weekdays, weekday)*len(months)+slices.Index(months, month)]
}

// trimmed drops a first letter of T to Z.
func trimmed(serial string) string {
	if serial[0] >= 'T' {
		return serial[1:]
	}
	return serial
}

func dividesByTen(serial string) bool { return strings.ContainsAny(serial[3:5], vowels) }

// numbered has a digit as it is, and a letter as its number.
func numbered(text string) []string {
	return list.Map(wording.Chunks(text, 1), func(c string) string {
		return wording.Either(strings.Contains(alphabet, c), strconv.Itoa(strings.Index(alphabet, c)+1), c)
	})
}

func asNumber(serial string) int64 {
	// Six characters make at most twelve digits.
	n, _ := strconv.ParseInt(strings.Join(numbered(serial), ""), 10, 64)
	return n
}

// letter counts from A = 1 and wraps. It is empty for 0.
func letter(n int) string {
	if n == 0 {
		return ""
	}
	return string(alphabet[(n-1)%len(alphabet)])
}

func hexLetters(hex string) (letters string) {
	for i := 0; i < len(hex); i++ {
		switch pair, _ := strconv.Atoi(hex[i:min(i+2, len(hex))]); {
		case hex[i] >= 'A':
			letters += string(hex[i])
		case 10 <= pair && pair <= len(alphabet):
			letters += letter(pair)
			i++
		default:
			letters += letter(int(hex[i] - '0'))
		}
	}
	return letters
}

// suffix ends Key A.
func (p puzzle) suffix() string {
	return letter(p.ID) + letter(len(p.Edgework.Plates)) + letter(p.Edgework.Holders)
}

// term is one line of the offset's table.
type term struct {
	what        string
	count, each int
}

func offsetTerms(e modules.Edgework) []term {
	inSerial := func(set string) int {
		return len(list.Filter([]rune(e.Serial), func(c rune) bool { return strings.ContainsRune(set, c) }))
	}
	return []term{
		{"port plate", len(e.Plates), 1},
		{"different type of port", len(list.Unique(e.Ports())), -2},
		{"consonant in the serial", inSerial(alphabet) - inSerial(vowels), 1},
		{"vowel in the serial", inSerial(vowels), -2},
		{"lit indicator", len(e.Lit), 2},
		{"unlit indicator", len(e.Unlit), -2},
		{"battery", e.Batteries, -1},
		{"bomb with no battery", max(1-e.Batteries, 0), 10},
	}
}

func sum(terms []term) (total int) {
	for _, t := range terms {
		total += t.count * t.each
	}
	return total
}

// scaled makes the offset of the sum of its terms.
func (p puzzle) scaled(total int) int {
	if len(p.Edgework.Ports()) == 0 {
		total *= 2
	}
	if p.Modules >= largeBomb {
		total /= 2
	}
	return total
}

func shift(text string, by int) string {
	return strings.Map(func(c rune) rune { return rune(alphabet[(int(c-'A')+by%len(alphabet)+len(alphabet))%len(alphabet)]) }, text)
}

func withoutJ(text string) string { return strings.ReplaceAll(text, "J", "I") }

// square has a key's Playfair square, row by row.
func square(key string) string { return string(list.Unique([]byte(withoutJ(key + alphabet)))) }

// direction is how far Playfair moves along a row or a column, which wraps.
type direction int

const encrypt, decrypt direction = 1, side - 1

func playfair(text, key string, way direction) string {
	grid, step := square(key), int(way)
	at := func(row, column int) string { return string(grid[row%side*side+column%side]) }
	return wording.List(wording.Chunks(withoutJ(text), 2), "", func(_ int, pair string) string {
		if len(pair) == 1 || way == encrypt && pair[0] == pair[1] {
			pair = pair[:1] + "X"
		}
		first, second := strings.IndexByte(grid, pair[0]), strings.IndexByte(grid, pair[1])
		row1, column1, row2, column2 := first/side, first%side, second/side, second%side
		switch {
		case row1 == row2:
			return at(row1, column1+step) + at(row2, column2+step)
		case column1 == column2:
			return at(row1+step, column1) + at(row2+step, column2)
		}
		return at(row1, column2) + at(row2, column1)
	})
}

// solution is a puzzle with every value on the way to its instructions.
type solution struct {
	puzzle
	keys
	// underC is the screen without its shift, underA that without Key C, and plain that without Key A.
	underC, underA, plain string
	instructions          []string
}

func (p puzzle) solve() solution {
	s := solution{puzzle: p, keys: p.keys()}
	s.underC = shift(p.Screen, -s.offset)
	s.underA = playfair(s.underC, s.c, decrypt)
	s.plain = playfair(s.underA, s.a, decrypt)
	message := []byte(s.plain)
	for i := 1; i < len(message); i += 2 {
		if message[i] == 'X' {
			message[i] = message[i-1]
		}
	}
	s.instructions = wording.Chunks(string(message), 3)
	return s
}

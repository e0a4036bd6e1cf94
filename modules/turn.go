package modules

import "math/rand/v2"

// Turn is one chance for a module to change. The game carries out its effects
// in order when the call returns.
type Turn struct {
	Bomb
	// Rand is this module's own stream, which is stored with it.
	Rand    *rand.Rand
	Effects []Effect
}

// Effect is something that a module did, recorded by a method of Turn.
type Effect struct {
	Type    EffectType
	Text    string
	Points  int
	Mistake Mistake
}

// EffectType says which method of Turn recorded an Effect.
type EffectType int

// The effects, each described at its method.
const (
	SolveEffect EffectType = iota
	AwardEffect
	StrikeEffect
	PostEffect
	AlertEffect
	SoundEffect
	InterruptEffect
)

// Sound is a noise that the overlay can make.
type Sound string

// The sounds that a module can ask for. Strikes and solves have their own.
const (
	Chime Sound = "chime"
	Alarm Sound = "alarm"
)

// Solve disarms the module, and gives its points to the author of the move.
func (t *Turn) Solve(points int) { t.add(Effect{Type: SolveEffect, Points: points}) }

// Award gives points for a part of the module. Chat reads
// "#3 Name <what> by alice (+2)".
func (t *Turn) Award(what string, points int) {
	t.add(Effect{Type: AwardEffect, Text: what, Points: points})
}

// Strike charges a strike. The game then posts the display, and keeps the
// mistake for "explain".
func (t *Turn) Strike(m Mistake) { t.add(Effect{Type: StrikeEffect, Mistake: m}) }

// Post says a text unasked, after the module's number and name; it is never
// dropped. The game leaves out the display that answers a move or follows a
// strike when the module's last post already starts with it.
func (t *Turn) Post(text string) { t.add(Effect{Type: PostEffect, Text: text}) }

// Alert is a Post that goes ahead of any backlog.
func (t *Turn) Alert(text string) { t.add(Effect{Type: AlertEffect, Text: text}) }

// Play makes a sound on the overlay. A muted module does not call it.
func (t *Turn) Play(s Sound) { t.add(Effect{Type: SoundEffect, Text: string(s)}) }

// Interrupt drops the rest of the present move and the module's waiting press,
// if any. Their author is told the reason, a clause such as "the module reset".
func (t *Turn) Interrupt(reason string) { t.add(Effect{Type: InterruptEffect, Text: reason}) }

func (t *Turn) add(e Effect) { t.Effects = append(t.Effects, e) }

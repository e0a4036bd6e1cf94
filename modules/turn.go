package modules

import "math/rand/v2"

// Turn is passed to each call that may change a module, and collects its effects. The game
// applies them in order when the call returns.
type Turn struct {
	Bomb
	// Rand is this module's own random stream, which is stored with it.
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

// Strike gives the bomb a strike. The game then posts the display, and keeps the mistake for
// "explain".
func (t *Turn) Strike(m Mistake) { t.add(Effect{Type: StrikeEffect, Mistake: m}) }

// Post sends a message that nobody asked for, after the module's number and name. It is never
// dropped. If the last post starts with the display, the game does not repeat the display
// after a move or a strike.
func (t *Turn) Post(text string) { t.add(Effect{Type: PostEffect, Text: text}) }

// Alert is a Post that is sent ahead of any backlog.
func (t *Turn) Alert(text string) { t.add(Effect{Type: AlertEffect, Text: text}) }

// Play makes a sound on the overlay. A muted module does not call it.
func (t *Turn) Play(s Sound) { t.add(Effect{Type: SoundEffect, Text: string(s)}) }

// Interrupt drops the rest of the current move and the module's waiting press,
// if any. Their author is told the reason, a clause such as "the module reset".
func (t *Turn) Interrupt(reason string) { t.add(Effect{Type: InterruptEffect, Text: reason}) }

func (t *Turn) add(e Effect) { t.Effects = append(t.Effects, e) }

package modules

import (
	"math/rand/v2"
	"time"
)

// Bomb is what one module may know about its bomb. It is valid only during the call that it is
// passed to.
type Bomb struct {
	Edgework Edgework
	// Kinds are the bomb's modules in order; Kinds[Index] is this one.
	Kinds []*Kind
	Index int
	// Feeders counts the unsolved modules whose solve gives a boss a stage.
	Feeders int
	Strikes int
	// Now is the real time played since the bomb started, without pauses. For a
	// solved module it stays at the instant of the solve.
	Now time.Duration
	// Clock is the bomb's timer, which strikes speed up and mods can change.
	Clock    time.Duration
	CountsUp bool
	Paused   bool
	// Solved reports that this module is solved, by a player or by a mod.
	Solved bool
	// Owned reports that a player has claimed this module.
	Owned bool
	// Waited is set in Boss.Fed to how long ago the solving move was typed, if the boss
	// is to judge it as of then.
	Waited time.Duration
	// Practice reports a bomb on which nothing may expire or need waiting for. The game
	// makes every press at once, with Clock at a reading that its Wait asks for.
	Practice bool
}

// ClockSeconds is the seconds part of the timer, 0 to 59.
func (b *Bomb) ClockSeconds() int { return int(b.Clock/time.Second) % 60 }

// ClockShows reports whether the timer shows a digit anywhere. The timer reads MM:SS, or SS.hh
// in the last minute of a countdown.
func (b *Bomb) ClockShows(digit int) bool {
	left, right := int(b.Clock/time.Minute), b.ClockSeconds()
	if left == 0 && !b.CountsUp {
		left, right = right, int(b.Clock%time.Second/(10*time.Millisecond))
	}
	for face, places := left*100+right, 0; face > 0 || places < 4; face, places = face/10, places+1 {
		if face%10 == digit {
			return true
		}
	}
	return false
}

// Turn is passed to each call that may change a module, and collects its effects. The game
// applies them in order when the call returns.
type Turn struct {
	Bomb
	// Rand is this module's own random stream, which is stored with it.
	Rand    *rand.Rand
	Effects []Effect
	// ByLastMover gives the turn's strike or points to whoever pressed last before it. Outside
	// a Needy, that holds only under guard rails.
	ByLastMover bool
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
	NoticeEffect
	SoundEffect
	InterruptEffect
	RedealEffect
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

// Notify is a Post that also mentions the module's owner, whose work it changes.
func (t *Turn) Notify(text string) { t.add(Effect{Type: NoticeEffect, Text: text}) }

// Play makes a sound on the overlay. A muted module does not call it.
func (t *Turn) Play(s Sound) { t.add(Effect{Type: SoundEffect, Text: string(s)}) }

// Interrupt drops the rest of the current move and the module's waiting press,
// if any. Their author is told the reason, a clause such as "the module reset".
func (t *Turn) Interrupt(reason string) { t.add(Effect{Type: InterruptEffect, Text: reason}) }

// Redeal says that the module has dealt itself a new puzzle, so that the bomb's page keeps the two apart.
func (t *Turn) Redeal() { t.add(Effect{Type: RedealEffect}) }

func (t *Turn) add(e Effect) { t.Effects = append(t.Effects, e) }

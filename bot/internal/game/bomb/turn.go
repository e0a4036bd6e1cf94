package bomb

import (
	"cmp"
	"slices"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// turnResult is what a move needs to know of a module's turn.
type turnResult struct {
	struck bool
	// stop says why the rest of the move is dropped, or is nil.
	stop chat.Text
	// posted is the last text that the module said by itself.
	posted string
}

func (r turnResult) and(later turnResult) turnResult {
	// A move ends at its first stop, so only the later turn can have one.
	return turnResult{r.struck || later.struck, later.stop, cmp.Or(later.posted, r.posted)}
}

// turn is the bomb as one module sees it at this instant.
func (s *Slot) turn() *modules.Turn {
	t := &modules.Turn{Rand: s.rand, Bomb: modules.Bomb{
		Edgework: s.bomb.Edgework,
		Kinds:    s.bomb.kinds,
		Index:    s.Number - 1,
		Feeders:  s.bomb.feeders,
		Strikes:  s.bomb.Strikes,
		Now:      s.bomb.Now,
		Clock:    s.bomb.Timer(),
		CountsUp: s.bomb.Clock.CountsUp,
		Paused:   s.bomb.host.Paused(),
		Owned:    s.bomb.host.Owner(s.Number) != nil,
		Practice: s.bomb.Rules.Untimed,
	}}
	if s.Solved != nil {
		t.Solved, t.Now = true, s.Solved.At
	}
	if stages := s.bomb.Rules.BossStages; stages > 0 {
		t.Feeders = stages - s.Stages
	}
	return t
}

// startTurn is turn for a call that may strike.
func (s *Slot) startTurn() *modules.Turn {
	turn := s.turn()
	s.before = s.Puzzle.View(&turn.Bomb).Face
	return turn
}

// apply carries out the effects of a module's turn. Points and strikes go to by.
func (s *Slot) apply(turn *modules.Turn, by Author) (result turnResult) {
	if turn.ByLastMover && s.LastMover != nil {
		by = Author{Actor: *s.LastMover}
	}
	for _, effect := range turn.Effects {
		switch effect.Type {
		case modules.SolveEffect:
			s.bomb.solve(s, by, effect.Points)
			result.stop = isSolved
		case modules.AwardEffect:
			s.bomb.award(s, by, effect.Text, effect.Points)
		case modules.StrikeEffect:
			s.bomb.strike(s, by, effect.Mistake)
			result.struck, result.stop = true, chat.Say("the move struck first")
		case modules.PostEffect, modules.AlertEffect, modules.NoticeEffect:
			posted := &event.Posted{Text: effect.Text, Urgent: effect.Type == modules.AlertEffect}
			if effect.Type == modules.NoticeEffect && !s.OnDesk {
				posted.Owner = s.bomb.host.Owner(s.Number)
			}
			s.bomb.host.Emit(by.Player, s.Module, posted)
			s.addPost(effect.Text)
			result.posted = effect.Text
		case modules.RedealEffect:
			s.Wipes++
		case modules.SoundEffect:
			s.bomb.host.Emit(by.Player, s.Module, &event.Sounded{Sound: modules.Sound(effect.Text)})
		case modules.InterruptEffect:
			result.stop = chat.Say("%s", effect.Text)
			s.DropWaiting(result.stop)
			// A queued timed move is for the old puzzle, and anyone could call it into a strike.
			s.close(wasReset)
		}
	}
	s.endTurn()
	return result
}

// addPost keeps one message's worth of posts, and for a boss those of every stage.
func (s *Slot) addPost(text string) {
	const bossPosts = 3 * catalog.MaxModules
	s.Posts = append(s.Posts, text)
	if s.Kind.Boss() {
		s.Posts = s.Posts[max(len(s.Posts)-bossPosts, 0):]
	} else {
		s.Posts = s.History()[0]
	}
}

// History has the posts in pages of one message each. The first page has the latest posts.
func (s *Slot) History() (pages [][]string) {
	const room, separator = 360, 4
	used := room
	for _, post := range slices.Backward(s.Posts) {
		used += separator + len(post)
		if used > room {
			pages, used = append(pages, nil), len(post)
		}
		pages[len(pages)-1] = slices.Insert(pages[len(pages)-1], 0, post)
	}
	return pages
}

// These are reasons for dropping a move.
var (
	Replaced = chat.Say("your new one replaces it")
	isSolved = chat.Say("the module is solved")
	wasReset = chat.Say("the module was reset")
)

func (s *Slot) close(why chat.Text) {
	s.DropWaiting(why)
	s.bomb.host.Emit(viewer.Player{}, s.Module, &event.Closed{Why: why, Solved: s.Solved != nil})
}

package queue

import (
	"errors"
	"slices"
	"testing"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

func move(author string, module int, label string) Move {
	return Move{Label: label, Module: module, Text: "cut 1", Author: viewer.Actor{Player: viewer.Player{ID: author, Login: author}}}
}

func TestAMoveThatCannotRunHoldsUpOnlyThoseThatFollowIt(t *testing.T) {
	q := Queue{move("ana", 1, "stuck"), move("ana", 1, "later"), move("ben", 1, "other")}
	check := func(place int) error {
		if q[place].Label == "stuck" {
			return event.Busy
		}
		return nil
	}
	if i, err := q.Next(Pick{Module: 1}.Has, check); i != 2 || err != nil {
		t.Errorf("picked %d, %v", i, err)
	}
	if _, err := q[:2].Next(Pick{Module: 1}.Has, check); !errors.Is(err, event.Busy) {
		t.Errorf("the refusal lacks its cause: %v", err)
	}
}

func TestANumberIsAModuleUnlessAMoveHasThatLabel(t *testing.T) {
	q := Queue{move("ana", 1, "2")}
	two, _ := q.Resolve(Pick{Label: "2"})
	if three, _ := q.Resolve(Pick{Label: "3"}); two.Label != "2" || three.Module != 3 {
		t.Errorf("resolved to %+v and %+v", two, three)
	}
}

type counts map[string]int

func (c counts) Emit(to viewer.Player, _ event.Module, e event.Event) {
	c[to.ID] = e.(*event.Unqueued).Count
}

func TestEachAuthorIsToldOnceOfADrop(t *testing.T) {
	q, told := Queue{move("ana", 1, ""), move("ben", 2, ""), move("ana", 1, "")}, counts{}
	if q.Drop(told, event.Drop{}, Pick{Module: 1}.Has); len(q) != 1 || len(told) != 1 || told["ana"] != 2 {
		t.Errorf("left %+v, told %v", q, told)
	}
}

func TestADeletedMoveIsNotRepeated(t *testing.T) {
	q := Queue{move("troll", 1, "rude"), move("ana", 2, "a")}
	q.Erase(chat.Removal{UserID: "troll"})
	want := []event.QueuedMove{{Author: "troll", Module: 1}, {Label: "a", Text: "cut 1", Author: "ana", Module: 2}}
	if got := q.List(); !slices.Equal(got, want) {
		t.Errorf("listed %+v", got)
	}
}

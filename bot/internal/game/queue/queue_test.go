package queue

import (
	"errors"
	"fmt"
	"strings"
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
			return errors.New("it is busy")
		}
		return nil
	}
	if i, err := q.Next(Pick{Module: 1}.Has, check); i != 2 || err != nil {
		t.Errorf("picked %d, %v", i, err)
	}
	if _, err := q[:2].Next(Pick{Module: 1}.Has, check); !strings.HasSuffix(fmt.Sprint(err), ": it is busy") {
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

type counts map[string]string

func (c counts) Emit(to viewer.Player, _ event.Module, e event.Event) {
	c[to.ID] = strings.Join(e.(*event.Told).Text.Words(nil), "")
}

func TestEachAuthorIsToldOnceOfADrop(t *testing.T) {
	q, told := Queue{move("ana", 1, ""), move("ben", 2, ""), move("ana", 1, "")}, counts{}
	q.Drop(told, chat.Say("a test"), Pick{Module: 1}.Has)
	if len(q) != 1 || len(told) != 1 || told["ana"] != "2 queued moves of yours dropped: a test" {
		t.Errorf("left %+v, told %v", q, told)
	}
}

func TestADeletedMoveIsNotRepeated(t *testing.T) {
	q := Queue{move("troll", 1, "rude"), move("ana", 2, "a")}
	q.Erase(chat.Removal{UserID: "troll"})
	if troll, ana := q[0].Shown(), q[1].Shown(); troll.Label+troll.Text != "" || ana != q[1] {
		t.Errorf("shown as %+v and %+v", troll, ana)
	}
}

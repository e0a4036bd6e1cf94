package config

import (
	"reflect"
	"strings"
	"testing"
)

func TestEveryGameKeyButKeepBombsIsALiveSetting(t *testing.T) {
	changed := Default()
	for key, typed := range map[string]string{
		"default_mission": "Starter", "who_may_run": "regulars", "who_may_play": "mod", "guard_rails": "off", "regular_solves": "0",
		"claim_limit": "5", "next_bomb_after": "2 minutes", "rotation": "starter, classic", "idle_end": "1h",
	} {
		var err error
		changed, err = changed.With(key, typed)
		if err != nil {
			t.Fatal(err)
		}
	}
	var values []string
	for _, setting := range changed.List() {
		values = append(values, setting.Value)
	}
	if got := strings.Join(values, "|"); got != "starter|regular|mod|false|0|5|2m|starter classic|1h|true|[]|"+strings.Join(Default().Chat.IgnoredUsers, ", ") {
		t.Errorf("the settings are %s", got)
	}
	_, _ = changed.With("guard_rails", "on")
	if *changed.Game.GuardRails || !reflect.DeepEqual(changed.Chat, Default().Chat) {
		t.Error("With changed its original, or another section")
	}
}

func TestABadSettingIsRefusedWithoutQuoting(t *testing.T) {
	for _, setting := range [][2]string{{"qzx", "1"}, {"keep_bombs", "5"}, {"claim_limit", "qzx"}, {"rotation", "starter qzx"}, {"default_mission", "qzx"}} {
		if _, err := Default().With(setting[0], setting[1]); err == nil || strings.Contains(err.Error(), "qzx") {
			t.Errorf("%v: %v", setting, err)
		}
	}
}

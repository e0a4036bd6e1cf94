package settings

import (
	"slices"
	"testing"

	"defusebot/config"
	"defusebot/modules/catalog"
)

func TestAModsValueOutlastsANewConfigWhileItFits(t *testing.T) {
	base := config.Default()
	base.Missions = append(base.Missions, catalog.Mission{Name: "own", Modules: []string{"wires"}})
	s := Settings{Overrides: map[string]string{}}
	s.SetBase(base)
	for key, value := range map[string]string{"claim_limit": "5", "default_mission": "own"} {
		if _, err := s.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	s.SetBase(config.Default())
	if s.Game.ClaimLimit != 5 || s.Game.DefaultMission != "welcome" {
		t.Errorf("%+v", s.Game)
	}
	if now, err := s.Set("claim_limit", "default"); err != nil || now != "2" {
		t.Errorf("%+v, %v", now, err)
	}
}

func TestASettingThatCannotHoldIsKeptAndReported(t *testing.T) {
	s := Settings{Overrides: map[string]string{"rotation": "duo"}}
	s.SetBase(config.Default())
	if len(s.Game.Rotation) != 0 || s.Unfit["rotation"] == nil {
		t.Errorf("without the mission: %q, %v", s.Game.Rotation, s.Unfit)
	}
	with := config.Default()
	with.Missions = append(with.Missions, catalog.Mission{Name: "duo", Modules: []string{"wires*2"}})
	s.SetBase(with)
	if !slices.Equal(s.Game.Rotation, config.Rotation{"duo"}) || len(s.Unfit) > 0 {
		t.Errorf("with the mission: %q, %v", s.Game.Rotation, s.Unfit)
	}
}

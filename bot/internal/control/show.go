package control

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules/catalog"
)

// command submits a button's whole chat line, or else the words of a form's fields.
func (c room) command(r *http.Request) (answer, error) {
	return c.submit(r, cmp.Or(r.PostFormValue("command"), strings.Join(r.PostForm["word"], " ")))
}

// submit acts as the broadcaster. A form that names a bomb acts on no other.
func (c room) submit(r *http.Request, line string) (answer, error) {
	loop, err := c.channel(r)
	if err != nil {
		return answer{}, err
	}
	bomb, err := strconv.ParseInt(cmp.Or(r.PostFormValue("bomb"), "0"), 10, 64)
	if err != nil {
		return answer{}, errors.New("that is no bomb's number")
	}
	said, err := loop.Submit(line, bomb)
	return answer{Done: said, Go: tabPath(r.PostFormValue("then"), loop.Name())}, err
}

// tabPath is the address of a channel's tab with that title, or empty.
func tabPath(title, channel string) string {
	if i := slices.IndexFunc(tabs, func(t tab) bool { return t.Title == title }); i >= 0 {
		return tabs[i].Path + "?channel=" + channel
	}
	return ""
}

// readMission reads the form in which a bomb is built.
func readMission(r *http.Request) (m catalog.Mission, err error) {
	typed := func(field string) string { return strings.ToLower(strings.TrimSpace(r.PostFormValue(field))) }
	number := func(field string, most int) (int, error) {
		n, err := strconv.Atoi(cmp.Or(typed(field), "0"))
		if err != nil || n < 0 || n > most {
			return 0, fieldError{fmt.Errorf("give a whole number up to %d, or leave it empty", most), field}
		}
		return n, nil
	}
	for _, kind := range catalog.Kinds() {
		count, err := number(kind.ID, catalog.MaxModules)
		if err != nil {
			return m, err
		}
		if count > 0 {
			m.Modules = append(m.Modules, fmt.Sprintf("%s*%d", kind.ID, count))
		}
	}
	if m.Modules == nil {
		return m, errors.New("choose at least one module")
	}
	if _, err := catalog.Expand(m.Modules); err != nil {
		return m, err
	}
	var ok bool
	if m.Time, ok = commands.ParseDuration(cmp.Or(typed("time"), "0s")); !ok || m.Time > catalog.MaxTime || m.Time != 0 && m.Time < time.Second {
		return m, fieldError{errors.New("give a time with its unit, up to 24h, such as 90s, 5m or 1h30m"), "time"}
	}
	m.Name, m.Mode = typed("name"), typed("mode")
	m.Strikes, err = number("strikes", catalog.MaxStrikes)
	return m, err
}

func (c room) startBomb(r *http.Request) (answer, error) {
	m, err := readMission(r)
	if err != nil {
		return answer{}, err
	}
	line := "!run " + strings.Join(m.Modules, " ") + " " + m.Mode
	if m.Time != 0 {
		line += " time " + m.Time.String()
	}
	if m.Strikes != 0 {
		line += " strikes " + strconv.Itoa(m.Strikes)
	}
	return c.submit(r, line)
}

func (c room) saveMission(r *http.Request) (answer, error) {
	m, err := readMission(r)
	if err != nil {
		return answer{}, err
	}
	if err := c.Bot.SaveMission(m); err != nil {
		return answer{}, fieldError{err, "name"}
	}
	return answer{Done: "Saved. Chat can start it with !run " + m.Name}, nil
}

func (c room) deleteMission(r *http.Request) (answer, error) {
	name := r.PostFormValue("name")
	for _, loop := range c.Channels {
		for _, s := range loop.Details().Settings {
			if (s.Key == "default_mission" || s.Key == "rotation") && slices.Contains(strings.Fields(s.Value), name) {
				return answer{}, fmt.Errorf("under Settings, first take it out of %q", describeSetting(s, nil).Title)
			}
		}
	}
	return answer{Done: "Deleted the mission " + name + "."}, c.Bot.DeleteMission(name)
}

// contents lists a mission's modules by their names.
func contents(m catalog.Mission) string {
	var names []string
	for _, entry := range m.Modules {
		id, times, _ := strings.Cut(entry, "*")
		if kind := catalog.Find(id); kind != nil {
			entry = kind.Name
			if times != "" && times != "1" {
				entry += " ×" + times
			}
		}
		names = append(names, entry)
	}
	return strings.Join(names, ", ")
}

// settingField is how a live setting is shown. Without Choices it is typed.
type settingField struct {
	Title, Help string
	Choices     []choice
}

type choice struct{ Value, Label string }

var (
	roles         = []choice{{"anyone", "Anyone"}, {"regular", "Regulars and mods"}, {"mod", "Mods"}}
	settingFields = map[string]settingField{
		"default_mission": {"Default mission", "What a bare !run starts.", nil},
		"who_may_run":     {"Who may start a bomb", "", roles},
		"who_may_play":    {"Who may play", "Everyone else can only look.", roles},
		"guard_rails":     {"Guard rails", "They stop one stranger from wrecking a bomb.", []choice{{"true", "On"}, {"false", "Off"}}},
		"regular_solves":  {"Solves that make a regular", "Mods and VIPs are regulars anyway.", nil},
		"claim_limit":     {"Claims for each viewer", "How many modules one viewer may hold.", nil},
		"next_bomb_after": {"Next bomb starts after", "Such as 2m. With 0s, none starts by itself.", nil},
		"rotation":        {"Rotation", "Missions that automatic bombs take in turn, such as: starter classic. [] is none.", nil},
		"idle_end":        {"End an idle bomb after", "Such as 30m with no command. With 0s, never.", nil},
	}
)

func describeSetting(s config.Setting, missions []catalog.Mission) settingField {
	field := settingFields[s.Key]
	field.Title = cmp.Or(field.Title, s.Key)
	if s.Key == "default_mission" {
		for _, m := range missions {
			field.Choices = append(field.Choices, choice{m.Name, m.Name})
		}
	}
	return field
}

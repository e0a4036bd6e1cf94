package control

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/handle"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// command carries out the row that a button names. The form's fields are its number and its text.
func (c room) command(r *http.Request) (answer, error) {
	name := commands.Name(r.FormValue("command"))
	if name.Spec() == nil {
		return answer{}, errors.New("that is no command")
	}
	number, _ := strconv.Atoi(r.FormValue("number"))
	text := commands.Clean(strings.Join(r.Form["word"], " "))
	if name == commands.Set {
		// A list's commas count.
		text = strings.ToLower(strings.Join(strings.Fields(strings.Join(r.Form["word"], " ")), " "))
	}
	return c.submit(r, commands.Command{Name: name.Spec().Name, Number: number, Text: text}, nil)
}

// submit acts as the broadcaster. A form that names a bomb acts on no other.
func (c room) submit(r *http.Request, command commands.Command, do func(*handle.Call) error) (answer, error) {
	loop, err := c.channel(r)
	if err != nil {
		return answer{}, err
	}
	bomb, err := strconv.ParseInt(cmp.Or(r.PostFormValue("bomb"), "0"), 10, 64)
	if err != nil {
		return answer{}, errors.New("that is no bomb's number")
	}
	said, err := loop.Submit(command, bomb, do)
	if err != nil {
		return answer{}, withoutAdvice(err)
	}
	return answer{Done: said, Go: tabPath(r.PostFormValue("then"), loop.Name())}, nil
}

// withoutAdvice leaves out what a refusal tells chat to type, since the page has buttons for that.
func withoutAdvice(err error) error {
	refusal, is := errors.AsType[chat.Refusal](err)
	if !is {
		return err
	}
	refusal.Text = slices.DeleteFunc(slices.Clone(refusal.Text), func(clause chat.Clause) bool { return clause.Command != "" })
	return refusal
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
	var ok bool
	m.Time, ok = commands.ParseDuration(cmp.Or(typed("time"), "0s"))
	if !ok || m.Time > catalog.MaxTime || m.Time != 0 && m.Time < time.Second {
		return m, fieldError{errors.New("give a time with its unit, up to 24h, such as 90s, 5m or 1h30m"), "time"}
	}
	m.Name, m.Mode = typed("name"), typed("mode")
	if m.Mode != "" && !catalog.IsModeWord(m.Mode) {
		return m, fieldError{errors.New("that is no mode"), "mode"}
	}
	m.Strikes, err = number("strikes", catalog.MaxStrikes)
	if fault, is := errors.AsType[catalog.Fault](m.Check()); is && err == nil {
		err = fieldError{fault, fault.Key}
	}
	return m, err
}

func (c room) startBomb(r *http.Request) (answer, error) {
	m, err := readMission(r)
	if err != nil {
		return answer{}, err
	}
	request := commands.RunRequest{Kinds: m.Modules, Mode: m.Mode, Time: m.Time, Strikes: m.Strikes}
	return c.submit(r, commands.Command{Name: commands.Run}, func(call *handle.Call) error {
		return call.Game.Run(call.By, request)
	})
}

func (c room) saveMission(r *http.Request) (answer, error) {
	m, err := readMission(r)
	if err != nil {
		return answer{}, err
	}
	if err := c.Bot.SaveMission(m, r.PostFormValue("replaces")); err != nil {
		return answer{}, fieldError{err, "name"}
	}
	loop, err := c.channel(r)
	if err != nil {
		return answer{}, err
	}
	return answer{Done: "Saved. " + loop.Details().WhoStarts(m) + " can start it with !run " + m.Name}, nil
}

func (c room) deleteMission(r *http.Request) (answer, error) {
	name := r.PostFormValue("name")
	for _, loop := range c.Channels {
		for _, s := range loop.Details().Settings {
			if (s.Key == "default_mission" || s.Key == "rotation") && slices.Contains(strings.Fields(s.Value), name) {
				return answer{}, fmt.Errorf("under Settings, first take it out of %q", s.Label)
			}
		}
	}
	return answer{Done: "Deleted the mission " + name + "."}, c.Bot.DeleteMission(name)
}

// builderFields are what the form for building a bomb holds for a saved mission, as JSON.
func builderFields(m catalog.Mission) (string, error) {
	fields := map[string]string{"name": m.Name, "replaces": m.Name, "mode": m.Mode}
	if m.Time != 0 {
		fields["time"] = chat.Minutes(m.Time)
	}
	if m.Strikes != 0 {
		fields["strikes"] = strconv.Itoa(m.Strikes)
	}
	kinds, _ := catalog.Expand(m.Modules)
	for _, kind := range kinds {
		count, _ := strconv.Atoi(fields[kind.ID])
		fields[kind.ID] = strconv.Itoa(count + 1)
	}
	text, err := json.Marshal(fields)
	return string(text), err
}

// limits are a mission's time and strikes, as far as its mode has them.
func limits(m catalog.Mission) string {
	mode := catalog.FindMode(m.Mode)
	kinds, _ := catalog.Expand(m.Modules)
	var parts []string
	if !mode.CountsUp {
		parts = append(parts, chat.Minutes(cmp.Or(m.Time, mode.Time, m.Length(kinds))))
	}
	if mode.Limited {
		parts = append(parts, chat.Count(m.StrikeLimit(len(kinds)), "strike"))
	}
	return strings.Join(parts, ", ")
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

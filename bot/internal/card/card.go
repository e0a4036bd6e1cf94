// Package card draws rules and help as HTML, for the overlay and for the pages alike.
package card

import (
	"html/template"
	"slices"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/modules"
)

// Card is a drawing of some rules.
type Card struct {
	// Text is the same rules as chat reads them.
	Text string        `json:"text"`
	HTML template.HTML `json:"html"`
}

// longestChip is the length up to which rows stand side by side.
const longestChip = 30

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"short": func(rows []modules.Row) bool {
		return !slices.ContainsFunc(rows, func(row modules.Row) bool { return len(row.String()) > longestChip })
	},
}).Parse(`
{{- define "rules"}}<div class="rules">{{with .Drawing}}<figure>{{.}}</figure>{{end}}
{{- range .Paragraphs}}{{with .Text}}<p>{{.}}</p>{{end}}
{{- if not (and .Drawn $.Drawing)}}{{with .Rows}}<ul{{if short .}} class="chips"{{end}}>{{range .}}<li>{{with .Key}}<b>{{.}}:</b> {{end}}{{.Value}}</li>{{end}}</ul>{{end}}
{{- end}}{{end}}</div>{{end}}`))

// Draw puts a module's own number in the place of each "!1".
func Draw(rules modules.Rules, number int) Card {
	m := event.Module{Number: number}
	view := struct {
		modules.Rules
		Drawing template.HTML
	}{Rules: rules}
	if rules.Figure != nil {
		view.Drawing = template.HTML(rules.Figure())
	}
	var drawn strings.Builder
	// The template reads only strings, and writes to memory.
	_ = templates.ExecuteTemplate(&drawn, "rules", view)
	return Card{m.Address(strings.Join(rules.Messages(), " | ")), template.HTML(m.Address(drawn.String()))}
}

// Line draws one line of help, whose commands are in backquotes.
func Line(help string) template.HTML {
	var drawn strings.Builder
	for i, span := range strings.Split(help, "`") {
		span = template.HTMLEscapeString(span)
		if i%2 == 1 {
			span = "<code>" + span + "</code>"
		}
		drawn.WriteString(span)
	}
	return template.HTML(drawn.String())
}

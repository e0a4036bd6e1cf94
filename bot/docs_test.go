package bot

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/commands"
)

const generatedMark = "<!-- The rest is generated from commands/rows.go by: go test ./bot -run CommandReference -update -->\n"

func TestCommandReferenceFollowsTheTable(t *testing.T) {
	const path = "../docs/commands.md"
	written, _, _ := strings.Cut(readFile(t, path), generatedMark)
	var page strings.Builder
	page.WriteString(written + generatedMark)
	group := ""
	for _, spec := range commands.Table() {
		if spec.Group != group {
			group = spec.Group
			fmt.Fprintf(&page, "\n## %s\n\n| Command | Also | Does |\n|---|---|---|\n", group)
		}
		var aliases []string
		for _, alias := range slices.Concat(spec.Aliases, slices.Sorted(maps.Keys(spec.Shortcuts))) {
			aliases = append(aliases, "`!"+alias+"`")
		}
		for _, spelling := range spec.Numbered {
			aliases = append(aliases, "`!"+strings.TrimSpace(spelling+" "+spec.Arguments)+" 1 2`")
		}
		escape := strings.NewReplacer("|", `\|`, "*", `\*`)
		fmt.Fprintf(&page, "| `%s` | %s | %s |\n", escape.Replace(spec.Usage()), strings.Join(aliases, ", "), spec.Help)
	}
	checkFile(t, path, page.String())
}

var localLink = regexp.MustCompile(`\]\(([^):#]+)[#)]`)

func TestDocsLinkToFilesThatExist(t *testing.T) {
	for _, pattern := range []string{"../*.md", "../docs/*.md", "../docs/*/*.md"} {
		pages, _ := filepath.Glob(pattern)
		if pages == nil {
			t.Errorf("no page matches %s", pattern)
		}
		for _, page := range pages {
			for _, link := range localLink.FindAllStringSubmatch(readFile(t, page), -1) {
				if found, _ := filepath.Glob(filepath.Join(filepath.Dir(page), link[1])); found == nil {
					t.Errorf("%s links to %s, which is not there", page, link[1])
				}
			}
		}
	}
}

// TestDocsQuoteRealExchanges expects the lines of a page's first block in a transcript, in order.
func TestDocsQuoteRealExchanges(t *testing.T) {
	for page, transcript := range map[string]string{"../README.md": "readme", "../docs/playing.md": "playing"} {
		rest := readFile(t, "testdata/"+transcript+".transcript")
		for line := range strings.Lines(strings.Split(readFile(t, page), "```\n")[1]) {
			var found bool
			// The page leaves out a mod's seed.
			_, rest, found = strings.Cut(rest, strings.TrimSpace(line))
			if !found {
				t.Fatalf("%s has %q, which its transcript lacks", page, line)
			}
		}
	}
}

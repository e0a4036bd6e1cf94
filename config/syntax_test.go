package config

import "testing"

func TestALineThatIsNotTOMLGetsItsLikelyCause(t *testing.T) {
	for text, want := range map[string]string{
		`data_dir = "C:\Users\me"`:                         "line 1 (data_dir): a backslash",
		`data_dir = "D:\temp"`:                             "line 1 (data_dir): a backslash",
		"[twitch]\nchannels = [“me”]":                      "line 2 (channels): it has curly quotes",
		"[twitch]\nchannels = [me]":                        "line 2 (channels): not valid TOML",
		"[twitch]\nclient_id = \"abc\n\n":                  "line 2 (client_id): not valid TOML",
		"[twitch]\r\n\r\nclient_id = abc\r\n":              "line 3 (client_id): not valid TOML",
		"[twitch]\nchannels = [\"me\"\n":                   "line 2 (channels): a list has commas",
		"[twitch]\nchannels = [\"me\"\n\n[game]\n":         "line 2 (channels): a list has commas",
		"[twitch]\nchannels = ['me'\n# id\nclient_id = ''": "line 2 (channels): a list has commas",
		"[twitch]\nchannels = [\n'me'\n'you'\n]":           "line 2 (channels): a list has commas",
		"[game]\nclaim_limit\u200b= 2":                     "line 2: it has an invisible character",
		"[game]\nclaim_limit: 2":                           "line 2: not valid TOML",
		"[game]\nclaim_limit =\nkeep_bombs = 1":            "line 2 (claim_limit): not valid TOML",
		"[game]\nclaim_limit = 1\nclaim_limit = 2":         "line 3 (claim_limit): this key or section is in the file twice",
		"[game]\n[chat]\n[game]":                           "line 3: this key or section is in the file twice",
		"[game\n":                                          "line 1: a section's heading",
		"; mine":                                           "line 1: a comment starts with #",
		"[clearance_code]\nrequire_last_stage = False":     "line 2 (require_last_stage): true and false",
		"```toml\n[game]\n```":                             "line 1: this line was copied",
		`{\rtf1\ansi`:                                      "rich text",
		"[\x00g\x00a\x00":                                  "not plain text in UTF-8",
		"[[mission]]\ndescription = 'caf\xe9'":             "mission[1].description has letters in another encoding",
	} {
		refused(t, text, want)
	}
}

package clearancecode

import (
	"strings"
	"testing"
)

func outcome(result string, err error) string {
	if err != nil {
		return err.Error()
	}
	return result
}

func TestConfig(t *testing.T) {
	for want, table := range map[string]map[string]string{
		"10,4,true,0,2,1,0,false": nil,
		"3,3,true,0,2,1,0,false":  {"digits_displayed": "3"},
		"16,6,false,1,-2,3,-4,true": {
			"digits_displayed": "16", "digits_required": "6", "require_last_stage": "False", "stages_per_code_oper_swap": "1",
			"stages_per_seq_dir_swap": "-2", "stages_per_dist_dir_swap": "3", "stages_per_dist_oper_swap": "-4",
			"shuffle_digits_always": "true",
		},
		"digits_displayed must be a whole number from 3 to 16":                {"digits_displayed": "17"},
		"digits_required must be a whole number from 2 to 10":                 {"digits_required": "1"},
		"digits_required must be a whole number from 2 to 3":                  {"digits_displayed": "3", "digits_required": "4"},
		"require_last_stage must be true or false":                            {"require_last_stage": "1"},
		"stages_per_seq_dir_swap must be a whole number from -999 to 999":     {"stages_per_seq_dir_swap": "1,5"},
		"stages_per_dist_oper_swap must be a whole number from -999 to 999":   {"stages_per_dist_oper_swap": "-1000"},
		"base is not a setting; the settings are " + strings.Join(keys, ", "): {"base": "16"},
	} {
		expect(t, outcome(Kind.Settings.Read(table)), want)
	}
}

func TestOverrides(t *testing.T) {
	const (
		hard   = "16,6,true,1,-2,1,3,true"
		easy   = "3,2,false,0,0,0,0,false"
		eight  = "in [CCOverride] number 1, eight values are needed, parted by commas, as in 10,4,true,0,2,1,0,false"
		tagged = "[CCOverride] " + hard
	)
	for description, want := range map[string]string{
		"No override here, " + hard:                       "",
		"Good luck. " + tagged + ". Have fun":             hard,
		tagged + ", and good luck":                        hard,
		"[ccoverride]16, 6 , TRUE, +1,-2,1,3,\r\nTrue":    hard,
		tagged + "[CCOverride]: " + easy:                  hard + " " + easy,
		"[CCOverride]":                                    eight,
		"[CCOverride] 16,6,true " + tagged:                eight,
		tagged + ",5":                                     eight,
		"[CCOverride] 2,2,true,0,0,0,0,true":              "in [CCOverride] number 1, digits_displayed must be a whole number from 3 to 16",
		tagged + " [CCOverride] 10,4,true,0,2,1,0,secret": "in [CCOverride] number 2, shuffle_digits_always must be true or false",
	} {
		overrides, err := Kind.Settings.Overrides(description)
		expect(t, outcome(strings.Join(overrides, " "), err), want)
	}
}

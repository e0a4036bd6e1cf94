package forgottenciphers

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/forgotten-ciphers.jsonl") }

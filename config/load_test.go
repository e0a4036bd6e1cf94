package config

import (
	"reflect"
	"testing"
)

const examplePath = "../config.example.toml"

func TestExampleHoldsTheDefaults(t *testing.T) {
	got, err := Load(examplePath)
	if err != nil || !reflect.DeepEqual(got, Default()) {
		t.Fatalf("got %+v, %v\nwant %+v", got, err, Default())
	}
}

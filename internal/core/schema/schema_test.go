package schema

import (
	"reflect"
	"strings"
	"testing"
)

type bay struct {
	Corner [2]float64 `json:"corner" doc:"In metres."`
}

type pour struct {
	Mix  string         `json:"mix,omitempty" enum:"C30,C40"`
	Bays []bay          `json:"bays"`
	Crew map[string]int `json:"crew"`
}

func TestAnInputSchemaNeedsNoLookingUp(t *testing.T) {
	input, err := ForInput(reflect.TypeFor[pour]())
	if err != nil {
		t.Fatal(err)
	}
	if text := string(input.JSON); strings.Contains(text, "$ref") || strings.Contains(text, "format") || !strings.Contains(text, "corner") {
		t.Errorf("the schema is %s", text)
	}
}

func TestTypeScriptSaysWhatIsSent(t *testing.T) {
	registry := NewRegistry("")
	registry.Schema(reflect.TypeFor[pour](), true, "")
	want := `export type SchemaBay = {
  /** In metres. */
  "corner": [number, number];
};

export type SchemaPour = {
  "bays": Array<SchemaBay>;
  "crew": Record<string, number>;
  "mix"?: "C30" | "C40";
};

`
	if got := TypeScriptDeclarations(registry); got != want {
		t.Errorf("got %s", got)
	}
	if sent, err := Encode(pour{}); err != nil || string(sent) != `{"bays":[],"crew":{}}` {
		t.Errorf("an empty pour is sent as %s, %v", sent, err)
	}
}

package action

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// The arguments that the core adds to an action's own.
const (
	versionArgument = "expected_version"
	keyArgument     = "idempotency_key"
	waitArgument    = "wait_seconds"
)

// Many clients give up on a call after 60 seconds.
const usualWait = 50 * time.Second

func (a *Action) quotesVersion() bool { return a.Kind != "" && a.Effect >= Edits }

// withEnvelope returns a struct type with the core's arguments and the handler's.
func (a *Action) withEnvelope(input reflect.Type) reflect.Type {
	var fields []reflect.StructField
	add := func(t reflect.Type, tag string) {
		name := fmt.Sprint("Argument", len(fields))
		fields = append(fields, reflect.StructField{Name: name, Type: t, Tag: reflect.StructTag(tag)})
	}
	text, whole := reflect.TypeFor[string](), reflect.TypeFor[int]()

	if a.Kind != "" {
		add(text, fmt.Sprintf(`json:"%s,omitempty" alias:"id" maxLength:"400" doc:"Its id. On its page, the open one if left out."`, a.Kind))
	}
	if a.quotesVersion() {
		name := versionArgument
		if a.VersionOptional {
			name += ",omitempty"
		}
		add(whole, fmt.Sprintf(`json:%q alias:"version,expected_state_version,expected_revision" doc:"The version in your last reply about it."`, name))
	}
	for _, field := range lenient.Fields(input) {
		add(field.Type, string(field.Tag))
	}
	if a.Effect >= Adds && !a.Global {
		add(text, `json:"idempotency_key,omitempty" maxLength:"200" doc:"Send the same key again to retry safely."`)
	}
	if a.Asks {
		add(whole, `json:"wait_seconds,omitempty" minimum:"0" maximum:"90" doc:"How long to wait for the person's answer; 50 if left out."`)
	}
	return reflect.StructOf(fields)
}

// arguments are a call's arguments once corrected and found valid.
type arguments struct {
	values      map[string]any
	text        []byte
	corrections []string

	id       string
	version  *int
	key      string
	patience time.Duration
}

func (a *Action) readArguments(raw []byte) (*arguments, error) {
	reading := lenient.Read(raw, a.Arguments())
	args := &arguments{values: reading.Arguments, corrections: reading.Corrections, patience: usualWait}
	faults := reading.Faults
	if reading.Arguments != nil {
		input, err := a.Input()
		if err != nil {
			return nil, err
		}
		if args.text, err = json.Marshal(args.values); err != nil {
			return nil, err
		}
		invalid, err := input.Faults(args.text)
		if err != nil {
			invalid = []string{"a number is too large"}
		}
		faults = append(faults, invalid...)
	}
	if len(faults) > 0 {
		return nil, refusal.New(refusal.InvalidInput, "%s.", strings.Join(faults, "; "))
	}
	return args, args.readEnvelope(a)
}

func (args *arguments) readEnvelope(a *Action) error {
	var envelope struct {
		Version *int   `json:"expected_version"`
		Key     string `json:"idempotency_key"`
		Wait    *int   `json:"wait_seconds"`
	}
	if err := json.Unmarshal(args.text, &envelope); err != nil {
		return refusal.New(refusal.InvalidInput, "The arguments cannot be read: %v.", err)
	}
	args.key = envelope.Key
	if a.quotesVersion() {
		args.version = envelope.Version
	}
	if envelope.Wait != nil {
		args.patience = time.Duration(*envelope.Wait) * time.Second
	}
	args.id, _ = args.values[a.Kind].(string)
	return nil
}

// Arguments returns the call's corrected arguments, with the item's id filled
// in, as a base for a fix.
func (c *Call) Arguments() map[string]any {
	values := maps.Clone(c.args.values)
	if c.action.Kind != "" {
		values[c.action.Kind] = c.subject.ID
	}
	delete(values, keyArgument)
	delete(values, waitArgument)
	return values
}

// Fingerprint is the same for two calls exactly when one user's agent, or one
// person, asks the same of the same action.
func (c *Call) Fingerprint() string {
	return digest(c.Actor.User, c.Actor.Agent, c.action.Name, c.Arguments())
}

func digest(parts ...any) string {
	sum := sha256.New()
	// The parts are strings, booleans and values that came from JSON.
	_ = json.NewEncoder(sum).Encode(parts) //nolint:errchkjson // see above
	return hex.EncodeToString(sum.Sum(nil))
}

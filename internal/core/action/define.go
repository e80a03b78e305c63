package action

import (
	"encoding/json"
	"reflect"
	"sync"

	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/core/schema"
)

// None is the input or result of an action that has none.
type None struct{}

// An Action is a declared action, with its types erased.
type Action struct {
	Spec
	Module *Module
	Kind   string // the kind of item that it acts on, if it was defined with On
	Result reflect.Type

	// Arguments is the handler's input with the arguments that the core adds.
	Arguments func() reflect.Type
	Input     func() (*schema.Input, error)

	resolve func(c *Call, text string, exact bool) (item.Ref, error)
	phase   func(c *Call, id string) (string, error)
	handle  func(c *Call, arguments []byte) (any, error)
}

// Define declares an action. The handler may run more than once for one call,
// so it must act only through the Call.
func Define[In, Out any](m *Module, spec Spec, handler func(*Call, In) (Out, error)) *Action {
	a := &Action{Spec: spec, Module: m, Result: reflect.TypeFor[Out]()}
	a.Arguments = sync.OnceValue(func() reflect.Type { return a.withEnvelope(reflect.TypeFor[In]()) })
	a.Input = sync.OnceValues(func() (*schema.Input, error) { return schema.ForInput(a.Arguments()) })
	a.handle = func(c *Call, arguments []byte) (any, error) {
		var input In
		if err := json.Unmarshal(arguments, &input); err != nil {
			return nil, refusal.New(refusal.InvalidInput, "The arguments cannot be read: %v.", err)
		}
		return handler(c, input)
	}
	m.actions = append(m.actions, a)
	return a
}

// On declares an action on one item. The core adds the id argument, which is
// named after the kind, loads the item within the caller's scope and, for an
// edit, checks expected_version. The when function gives the reason that the
// action is not valid for the item now, or ""; nil means always valid. It runs
// for every reply's list of tools, so it must be quick.
func On[T item.Body, In, Out any](
	m *Module,
	kind item.Kind[T],
	spec Spec,
	when func(*Call, *item.Item[T]) string,
	handler func(*Call, *item.Item[T], In) (Out, error),
) *Action {
	a := Define(m, spec, func(c *Call, input In) (Out, error) {
		it, err := kind.Get(c, c.subject.ID)
		if err != nil {
			return *new(Out), err
		}
		return handler(c, it, input)
	})
	a.Kind = kind.Name
	a.resolve = func(c *Call, text string, exact bool) (item.Ref, error) {
		find := kind.Resolve
		if exact {
			find = kind.Get
		}
		it, err := find(c, text)
		if err != nil {
			return item.Ref{}, err
		}
		return it.Ref, nil
	}
	if when != nil {
		a.phase = func(c *Call, id string) (string, error) {
			it, err := kind.Get(c, id)
			if err != nil {
				return "", err
			}
			return when(c, it), nil
		}
	}
	return a
}

// WhyNot returns the reason that the action is not valid now for the item with
// that id, or "". It does not look at the caller's role.
func (a *Action) WhyNot(c *Call, id string) (string, error) {
	if a.When != nil {
		if reason := a.When(c); reason != "" {
			return reason, nil
		}
	}
	if a.phase == nil {
		return "", nil
	}
	return a.phase(c, id)
}

package connection

import (
	"context"
	"encoding/json"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

// A slot is one value of a connection among the project's secrets.
type slot[T any] string

func credentialsOf(id string) slot[remote.Secrets] { return slot[remote.Secrets](id + "/credentials") }
func tokenOf(id string) slot[heldToken]            { return slot[heldToken](id + "/token") }
func signInOf(id string) slot[signIn]              { return slot[signIn](id + "/sign-in") }
func progressOf(id string) slot[progress]          { return slot[progress](id + "/progress") }
func cursorOf(id, feed string) slot[cursor]        { return slot[cursor](id + "/feed/" + feed) }

func (slot[T]) decode(text string, err error) (value T, _ error) {
	if err == nil && text != "" {
		err = json.Unmarshal([]byte(text), &value)
	}
	return value, err
}

func (s slot[T]) read(c *action.Call) (T, error) { return s.decode(c.Secret(string(s))) }
func (s slot[T]) drop(c *action.Call) error      { return c.PutSecret(string(s), "") }

func (s slot[T]) put(c *action.Call, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return c.PutSecret(string(s), string(text))
}

func (s slot[T]) load(ctx context.Context, w action.Worker) (T, error) {
	return s.decode(w.Secret(ctx, string(s)))
}

// change edits the value while no other server can.
func (s slot[T]) change(ctx context.Context, w action.Worker, edit func(*T)) error {
	return w.ChangeSecret(ctx, string(s), func(old string) (string, error) {
		value, err := s.decode(old, nil)
		if err != nil {
			return "", err
		}
		edit(&value)
		text, err := json.Marshal(value)
		return string(text), err
	})
}

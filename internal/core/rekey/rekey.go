// Package rekey keeps the stored secrets and the server's key together: it finds
// that they have come apart, and moves the secrets to a new key.
package rekey

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A sealed is one stored secret.
type sealed struct{ project, name, text string }

// place is what package action seals a secret for.
func (s sealed) place() string { return secret.Place(s.project, s.name) }

// foreign returns the stored secrets that the keyring does not open.
func foreign(tx *store.Tx, keys *secret.Keyring) ([]sealed, error) {
	table := store.Tables[slices.IndexFunc(store.Tables, func(t store.Table) bool { return t.Name == "secrets" })]
	var found []sealed
	err := tx.Dump(table, "", func(row store.Row) error {
		s := sealed{fmt.Sprint(row["project"]), fmt.Sprint(row["name"]), fmt.Sprint(row["sealed"])}
		_, err := keys.Open(s.place(), s.text)
		if errors.Is(err, secret.ErrOtherKey) {
			found = append(found, s)
			return nil
		}
		return err
	})
	return found, err
}

// Check fails with [secret.ErrOtherKey] unless the keyring opens every stored secret.
func Check(ctx context.Context, db *store.Store, keys *secret.Keyring) error {
	return db.Read(ctx, func(tx *store.Tx) error {
		found, err := foreign(tx, keys)
		if len(found) > 0 {
			return secret.ErrOtherKey
		}
		return err
	})
}

// Move seals every secret of the old key with the new one, all or none, and
// returns how many there were. It is safe to repeat.
func Move(ctx context.Context, db *store.Store, old, keys *secret.Keyring) (int, error) {
	return replace(ctx, db, keys, func(s sealed) (string, error) {
		value, err := old.Open(s.place(), s.text)
		if err != nil {
			return "", fmt.Errorf("the secret %s opens with neither key, so nothing has been changed", s.place())
		}
		return keys.Seal(s.place(), value)
	})
}

// Forget drops every secret that the keyring does not open, and returns how many there were.
func Forget(ctx context.Context, db *store.Store, keys *secret.Keyring) (int, error) {
	return replace(ctx, db, keys, func(sealed) (string, error) { return "", nil })
}

func replace(ctx context.Context, db *store.Store, keys *secret.Keyring, replacement func(sealed) (string, error)) (count int, err error) {
	err = db.Write(ctx, "", func(tx *store.Tx) error {
		found, err := foreign(tx, keys)
		if err != nil {
			return err
		}
		for _, s := range found {
			text, err := replacement(s)
			if err != nil {
				return err
			}
			if err := tx.PutSecret(s.project, s.name, text); err != nil {
				return err
			}
		}
		count = len(found)
		return nil
	})
	return count, err
}

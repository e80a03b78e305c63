package secret_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/secret"
)

func TestASecretOpensOnlyWithItsKeyAndInItsPlace(t *testing.T) {
	ring := func(key, dir string) *secret.Keyring {
		keys, err := secret.NewKeyring(key, dir)
		if err != nil {
			t.Fatal(err)
		}
		return keys
	}
	dir := t.TempDir()
	sealed, err := ring("", dir).Seal("riverside/p6", "site password")
	if err != nil {
		t.Fatal(err)
	}
	if opened, err := ring("", dir).Open("riverside/p6", sealed); opened != "site password" {
		t.Errorf("after a restart it opens as %q, %v", opened, err)
	}
	if _, err := ring("", dir).Open("other/p6", sealed); !errors.Is(err, secret.ErrOtherKey) {
		t.Errorf("in another project: %v", err)
	}
	if _, err := ring(strings.Repeat("k", 32), dir).Open("riverside/p6", sealed); !errors.Is(err, secret.ErrOtherKey) {
		t.Errorf("with another key: %v", err)
	}
	if _, err := secret.NewKeyring("short", dir); err == nil {
		t.Error("a short key was taken")
	}
}

// Package digest names plain data by its content, so that a repeat or a change
// can be known. Digests are stored, so their bytes must not change.
package digest

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
)

// Of returns the SHA-256, in hex, of the values as one JSON array. They must
// encode, as whatever is stored in an item does.
func Of(values ...any) string {
	text, err := json.Marshal(values)
	if err != nil {
		panic(fmt.Errorf("digest: %w", err))
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

// Short is the first 64 bits of Of: enough to tell one project's records apart.
func Short(values ...any) string { return Of(values...)[:16] }

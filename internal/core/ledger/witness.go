package ledger

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/store"
)

// A Witness is one link of a chain, with one item that it wrote. It can be
// checked without the database, and shows nothing of any other link but a hash.
type Witness struct {
	Previous string     `json:"previous"`
	Entry    string     `json:"entry"`
	Hash     string     `json:"hash"`
	Item     store.Item `json:"item"`
}

// WitnessOf returns the link that wrote a stored version of an item.
func WitnessOf(tx *store.Tx, project string, row store.Item) (Witness, error) {
	links, err := tx.LedgerAfter(project, max(0, row.Seq-2), 2)
	if err != nil {
		return Witness{}, err
	}
	witness := Witness{Item: row}
	for _, link := range links {
		if link.Seq == row.Seq {
			witness.Entry, witness.Hash = string(link.Entry), link.Hash
			return witness, nil
		}
		witness.Previous = link.Hash
	}
	return witness, fmt.Errorf("ledger entry %d is missing", row.Seq)
}

// Check returns the entry, if it gives the link's hash and wrote that very item.
func (w Witness) Check() (Entry, error) {
	var entry Entry
	if linkHash(w.Previous, []byte(w.Entry)) != w.Hash {
		return entry, errors.New("the ledger entry has been altered")
	}
	if err := json.Unmarshal([]byte(w.Entry), &entry); err != nil {
		return entry, fmt.Errorf("the ledger entry cannot be read: %w", err)
	}
	if !slices.ContainsFunc(entry.Changes, func(change Change) bool { return change.Hash == itemHash(w.Item) }) {
		return entry, fmt.Errorf("%s differs from what ledger entry %d wrote", w.Item.ID, entry.Seq)
	}
	return entry, nil
}

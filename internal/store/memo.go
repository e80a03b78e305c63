package store

import "errors"

// A memo holds what the writes of one commit have read. They hold the lock, so
// an answer stands until one of them changes it, and the next need not ask again.
//
// A statement sent with exec empties the memo. One sent with execOn says which
// answers it may change, and leaves the others.
type memo map[topic]map[any]answer

// A topic is a set of rows: a table, or the items of one kind.
type topic struct{ table, kind string }

var (
	aboutProjects = topic{table: "projects"}
	aboutMembers  = topic{table: "members"}
	// Nothing is remembered of these.
	aboutHistory = topic{table: "item_versions, ledger, traces and retries"}
)

func aboutItems(kind string) topic { return topic{"items", kind} }

type answer struct {
	value any
	err   error
}

// remembered reads once for each question, which must be comparable. What it
// returns is shared, and must not be changed.
func remembered[T any](tx *Tx, about topic, question any, read func() (T, error)) (T, error) {
	if tx.memo == nil {
		return read()
	}
	if known, ok := tx.memo[about][question]; ok {
		return known.value.(T), known.err //nolint:forcetypeassert // each question has one type of answer
	}
	value, err := read()
	if err == nil || errors.Is(err, ErrNotFound) {
		tx.memo.keep(about, question, answer{value, err})
	}
	return value, err
}

func (m memo) keep(about topic, question any, known answer) {
	if m[about] == nil {
		m[about] = map[any]answer{}
	}
	m[about][question] = known
}

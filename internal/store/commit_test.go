package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// A step is a write that changes something at random, notes all that it then
// reads, and sometimes fails.
func step(random *rand.Rand, seen *[]string) func(*Tx) error {
	const project = "site"
	choice, fails := random.IntN(4), random.IntN(3) == 0
	kind, number, word := fmt.Sprint("kind", random.IntN(2)), random.Int64N(3), fmt.Sprint(random.IntN(3))
	return func(tx *Tx) error {
		head, err := tx.Project(project)
		if err != nil {
			return err
		}
		switch choice {
		case 0:
			err = tx.PutItem(project, Item{Kind: kind, Key: fmt.Sprint(number), Number: number, Version: head.Seq, Status: word})
			err = errors.Join(err, tx.AppendLedger(project, LedgerRow{Seq: head.Seq + 1, Hash: word}))
		case 1:
			err = tx.PutMember(project, Member{User: "foreman", Role: word})
		case 2:
			err = tx.RenameUser("foreman", word, "")
		}
		*seen = append(*seen,
			fmt.Sprint(tx.Project(project)),
			fmt.Sprint(tx.Member(project, "foreman")),
			fmt.Sprint(tx.Item(project, kind, fmt.Sprint(number))),
			fmt.Sprint(tx.Items(project, ItemFilter{Kind: kind, Statuses: []string{word}})))
		if fails {
			return errors.New("changed its mind")
		}
		return err
	}
}

func TestWritesThatShareACommitReadWhatTheyWouldAlone(t *testing.T) {
	const writes = 5 * maxWritesPerCommit
	play := func(perCommit int) (seen []string) {
		db := opened(t, Location{Dir: t.TempDir()})
		err := db.Write(t.Context(), "", func(tx *Tx) error {
			_, err := tx.AddProject(Project{ID: "site"})
			return errors.Join(err, tx.PutUser(User{ID: "foreman"}))
		})
		random := rand.New(rand.NewPCG(1, 2))
		for range writes / perCommit {
			batch := make([]*pendingWrite, perCommit)
			for i := range batch {
				batch[i] = &pendingWrite{tx: Tx{ctx: t.Context()}, change: step(random, &seen)}
			}
			err = errors.Join(err, db.writes.commit("", batch))
		}
		if err != nil {
			t.Fatal(err)
		}
		return seen
	}
	alone, together := play(1), play(maxWritesPerCommit)
	if len(alone) != 4*writes || !slices.Equal(alone, together) {
		t.Errorf("alone they read\n%q\nand together\n%q", alone, together)
	}
}

func TestAWriteThatPanicsFailsAlone(t *testing.T) {
	db := opened(t, Location{Dir: t.TempDir()})
	batch := []*pendingWrite{
		{tx: Tx{ctx: t.Context()}, change: func(tx *Tx) error { panic(tx.PutSetting("lost", "x")) }},
		{tx: Tx{ctx: t.Context()}, change: func(tx *Tx) error { return tx.PutSetting("kept", "x") }},
	}
	if err := db.writes.commit("", batch); err != nil || batch[0].err == nil || batch[1].err != nil {
		t.Fatalf("the commit gave %v, and its writes %v and %v", err, batch[0].err, batch[1].err)
	}
	var names []any
	err := db.Read(t.Context(), func(tx *Tx) error {
		return tx.Dump(Tables[0], "", func(row Row) error {
			names = append(names, row["name"])
			return nil
		})
	})
	if err != nil || !slices.Equal(names, []any{"kept"}) {
		t.Errorf("the settings are %v, %v", names, err)
	}
}

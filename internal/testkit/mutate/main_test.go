package main

import "testing"

// Running the mutations takes minutes, so the test command only keeps them from going stale.
func TestEveryMutationStillFitsItsFile(t *testing.T) {
	const root = "../../.."
	mutations, err := load(root, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range mutations {
		if _, err := m.apply(root); err != nil {
			t.Errorf("%s: %v", m.Name, err)
		}
	}
}

package digest

import "testing"

func TestStoredDigestsKeepTheirBytes(t *testing.T) {
	// printf '["D22",3]' | sha256sum
	const want = "a75b01054962d0edf6de79056d147d0c488b173e0c4639751a9496e9451979e6"
	if got := Of("D22", 3); got != want {
		t.Errorf("Of = %s, want %s", got, want)
	}
	if got := Short("D22", 3); got != want[:16] {
		t.Errorf("Short = %s, want %s", got, want[:16])
	}
}

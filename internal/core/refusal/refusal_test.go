package refusal

import (
	"errors"
	"testing"
)

func TestACauseEndsInOneFullStop(t *testing.T) {
	for _, cause := range []string{"it is damaged", "it is damaged."} {
		refused := New(InvalidInput, "a.bcf: %v.", errors.New(cause)).Then("Ask %s.", "Acme Inc.")
		if refused.Message != "a.bcf: it is damaged." || refused.Next != "Ask Acme Inc." {
			t.Errorf("%q gave %q and %q", cause, refused.Message, refused.Next)
		}
	}
}

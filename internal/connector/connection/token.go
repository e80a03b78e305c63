package connection

import (
	"context"
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

// A heldToken is a token, and until when one server has the right to renew it.
type heldToken struct {
	Token    remote.Token `json:"token"`
	Renewing time.Time    `json:"renewing,omitzero"`
}

// A keeper shares one token among all the servers.
type keeper struct {
	w    action.Worker
	slot slot[heldToken]
}

func (k keeper) Token(ctx context.Context, rejected remote.Token, renew remote.Renewal) (remote.Token, error) {
	const lookEvery = 100 * time.Millisecond
	for {
		held, err := k.slot.load(ctx, k.w)
		if err != nil || held.Token.Usable(k.w.Now(), rejected) {
			return held.Token, err
		}
		var ourTurn bool
		err = k.slot.change(ctx, k.w, func(latest *heldToken) {
			now := k.w.Now()
			if ourTurn = !latest.Token.Usable(now, rejected) && !latest.Renewing.After(now); ourTurn {
				latest.Renewing = now.Add(2 * renewalTimeout)
			}
			held = *latest
		})
		if err != nil {
			return remote.Token{}, err
		}
		if ourTurn {
			return k.renew(ctx, held, renew)
		}
		if err := remote.Sleep(ctx, lookEvery); err != nil {
			return remote.Token{}, err
		}
	}
}

const renewalTimeout = 45 * time.Second

// renew sees a renewal through even in a shutdown: the old token is spent once it is sent.
func (k keeper) renew(ctx context.Context, held heldToken, renew remote.Renewal) (remote.Token, error) {
	ctx = context.WithoutCancel(ctx)
	limited, cancel := context.WithTimeout(ctx, renewalTimeout)
	defer cancel()
	token, failure := renew(limited, held.Token)
	err := k.slot.change(ctx, k.w, func(latest *heldToken) {
		switch {
		case !latest.Renewing.Equal(held.Renewing): // a person has signed in or disconnected meanwhile
		case failure == nil:
			*latest = heldToken{Token: token}
		case errors.Is(failure, remote.ErrSignIn):
			*latest = heldToken{}
		default:
			latest.Renewing = time.Time{}
		}
	})
	if err != nil {
		return remote.Token{}, err
	}
	return token, failure
}

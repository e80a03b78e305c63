package passkey

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/protocol/webauthncose"
	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/holdpoint/holdpoint/internal/store"
)

// A Proof is a WebAuthn assertion as the ledger keeps it. The statement is in
// the challenge, within ClientData.
type Proof struct {
	Passkey           string `json:"passkey"`
	ClientData        []byte `json:"client_data"`
	AuthenticatorData []byte `json:"authenticator_data"`
	Signature         []byte `json:"signature"`
}

// VerifyProof checks that a stored proof was signed by one of the user's
// passkeys, with its user verified, and returns the statement.
func VerifyProof(tx *store.Tx, user string, stored json.RawMessage) (string, error) {
	var proof Proof
	if err := json.Unmarshal(stored, &proof); err != nil {
		return "", err
	}
	row, err := tx.Passkey(proof.Passkey)
	if errors.Is(err, store.ErrNotFound) || err == nil && row.User != user {
		return "", fmt.Errorf("it is signed by no passkey of %s", user)
	}
	if err != nil {
		return "", err
	}
	var key webauthn.Credential
	var client protocol.CollectedClientData
	var authenticator protocol.AuthenticatorData
	err = errors.Join(json.Unmarshal(row.Record, &key), json.Unmarshal(proof.ClientData, &client), authenticator.Unmarshal(proof.AuthenticatorData))
	if err != nil {
		return "", err
	}
	public, err := webauthncose.ParsePublicKey(key.PublicKey)
	if err != nil {
		return "", err
	}
	clientHash := sha256.Sum256(proof.ClientData)
	valid, err := webauthncose.VerifySignature(public, slices.Concat(proof.AuthenticatorData, clientHash[:]), proof.Signature)
	if err != nil || !valid {
		return "", errors.New("its passkey signature is wrong")
	}
	if client.Type != protocol.AssertCeremony || !authenticator.Flags.HasUserVerified() {
		return "", errors.New("its passkey did not verify the user")
	}
	return statementIn(client.Challenge), nil
}

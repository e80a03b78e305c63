package acc

import (
	"context"
	"crypto"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"errors"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
)

const scopes = "data:read data:write data:create"

func (d *driver) OAuth(context.Context) (remote.OAuth, error) {
	base := d.settings.Address + "/authentication/v2"
	return remote.OAuth{
		Client: d.Client, AuthURL: base + "/authorize", TokenURL: base + "/token",
		ClientID: d.settings.ClientID, Secret: d.secrets.ClientSecret, Scope: scopes, PKCE: true,
	}, nil
}

func (d *driver) Renew(ctx context.Context, old remote.Token) (remote.Token, error) {
	oauth, err := d.OAuth(ctx)
	if err != nil {
		return remote.Token{}, err
	}
	if d.settings.Method == remote.Interactive {
		return oauth.Refresh(ctx, old)
	}
	assertion, err := d.assertion(oauth.TokenURL)
	if err != nil {
		return remote.Token{}, err
	}
	return oauth.Grant(ctx, map[string]string{"grant_type": "urn:ietf:params:oauth:grant-type:jwt-bearer", "assertion": assertion})
}

// assertion is the RS256 JWT by which a Secure Service Account signs in.
func (d *driver) assertion(audience string) (string, error) {
	const lifetime = 4 * time.Minute
	key, err := privateKey(d.secrets.PrivateKey)
	if err != nil {
		return "", err
	}
	var parts []string
	for _, part := range []map[string]any{
		{"alg": "RS256", "typ": "JWT", "kid": d.settings.KeyID},
		{"iss": d.settings.ClientID, "sub": d.settings.User, "aud": audience, "exp": d.Now().Add(lifetime).Unix(), "scope": strings.Fields(scopes)},
	} {
		text, err := json.Marshal(part)
		if err != nil {
			return "", err
		}
		parts = append(parts, base64.RawURLEncoding.EncodeToString(text))
	}
	signed := strings.Join(parts, ".")
	sum := sha256.Sum256([]byte(signed))
	signature, err := rsa.SignPKCS1v15(nil, key, crypto.SHA256, sum[:])
	return signed + "." + base64.RawURLEncoding.EncodeToString(signature), err
}

// privateKey also takes a key pasted from Autodesk's JSON, with its line breaks still escaped.
func privateKey(text string) (*rsa.PrivateKey, error) {
	if block, _ := pem.Decode([]byte(strings.ReplaceAll(text, `\n`, "\n"))); block != nil {
		if key, err := x509.ParsePKCS1PrivateKey(block.Bytes); err == nil {
			return key, nil
		}
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if key, ok := parsed.(*rsa.PrivateKey); ok {
			return key, nil
		}
	}
	return nil, errors.New("the private key is not an RSA key in PEM form")
}

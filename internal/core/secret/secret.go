// Package secret encrypts what Holdpoint must be able to read back, such as a
// connector's password. The key is never in the database, so a copy of the
// database alone gives none of it away.
package secret

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

const (
	// KeySetting holds the key. Servers that share a database must share it.
	KeySetting = "HOLDPOINT_SECRET_KEY"
	// KeyFile, in the data folder, holds the key if the setting does not.
	KeyFile = "secret.key"

	shortestKey = 32
)

// ErrOtherKey means that a secret was sealed with another key, or altered.
var ErrOtherKey = errors.New("a stored secret does not open with this server's key: give every server the same " +
	KeySetting + ", or bring back " + KeyFile)

// A Keyring derives every key from one. It is safe for concurrent use.
type Keyring struct {
	dir string

	mu     sync.Mutex
	master string
}

// NewKeyring uses the given key or, if that is empty, the key file in dir,
// which is made when it is first needed.
func NewKeyring(key, dir string) (*Keyring, error) {
	if key = strings.TrimSpace(key); key != "" && len(key) < shortestKey {
		return nil, fmt.Errorf("%s must have at least %d characters; openssl rand -hex 32 makes one", KeySetting, shortestKey)
	}
	return &Keyring{dir: dir, master: key}, nil
}

// Place names where a project keeps a secret.
func Place(project, name string) string { return project + "/" + name }

// Seal encrypts a value with AES-256-GCM. It opens only for the same place, so
// that one stored secret cannot be put in the place of another.
func (k *Keyring) Seal(place, value string) (string, error) {
	box, err := k.box()
	if err != nil {
		return "", err
	}
	return base64.RawStdEncoding.EncodeToString(box.Seal(nil, nil, []byte(value), []byte(place))), nil
}

// Open is the inverse of Seal.
func (k *Keyring) Open(place, sealed string) (string, error) {
	box, err := k.box()
	if err != nil {
		return "", err
	}
	data, err := base64.RawStdEncoding.DecodeString(sealed)
	if err == nil {
		data, err = box.Open(nil, nil, data, []byte(place))
	}
	if err != nil {
		return "", ErrOtherKey
	}
	return string(data), nil
}

// Signer returns the key that signs ledger checkpoints.
func (k *Keyring) Signer() (ed25519.PrivateKey, error) {
	seed, err := k.derive("checkpoints")
	if err != nil {
		return nil, err
	}
	return ed25519.NewKeyFromSeed(seed), nil
}

func (k *Keyring) box() (cipher.AEAD, error) {
	key, err := k.derive("secrets")
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

func (k *Keyring) derive(purpose string) ([]byte, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.master == "" {
		master, err := readOrMake(k.dir)
		if err != nil {
			return nil, fmt.Errorf("the secret key: %w", err)
		}
		k.master = master
	}
	return hkdf.Key(sha256.New, []byte(k.master), nil, "holdpoint "+purpose, sha256.Size)
}

func readOrMake(dir string) (string, error) {
	if dir == "" {
		return "", errors.New("there is no data folder to keep it in; set " + KeySetting)
	}
	path := filepath.Join(dir, KeyFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := makeKeyFile(dir, path); err != nil {
			return "", err
		}
		text, err = os.ReadFile(path)
	}
	key := strings.TrimSpace(string(text))
	if err == nil && len(key) < shortestKey {
		return "", fmt.Errorf("%s is damaged; bring it back from your copy", path)
	}
	return key, err
}

// makeKeyFile links a finished file into place, so that of two processes that
// start together both get one whole key.
func makeKeyFile(dir, path string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, KeyFile)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = fmt.Fprintln(draft, rand.Text()+rand.Text())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Link(draft.Name(), path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

package roomplan

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// A Shared is all that a link carries: the plan, and the project's own thresholds so that it scores the same.
type Shared struct {
	Plan      layout.Plan      `json:"plan"`
	Overrides []rules.Override `json:"overrides,omitempty"`
}

const (
	linkVersion = "1."
	// MaxFragment is the longest fragment that is read, in characters.
	MaxFragment = 64 << 10
	maxUnpacked = 1 << 20
)

// Pack spells a plan for the fragment of a URL.
func Pack(shared Shared) (string, error) {
	var packed bytes.Buffer
	zip := zlib.NewWriter(&packed)
	if err := errors.Join(json.NewEncoder(zip).Encode(shared), zip.Close()); err != nil {
		return "", err
	}
	return linkVersion + base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

// Unpack reads what Pack wrote. Whatever it returns is safe to judge and to draw.
func Unpack(fragment string) (Shared, error) {
	var shared Shared
	damaged := errors.New("The link is cut short or damaged. Ask for it again, and copy all of it.")
	if len(fragment) > MaxFragment {
		return shared, fmt.Errorf("The link is longer than %d characters.", MaxFragment)
	}
	text, known := strings.CutPrefix(strings.TrimPrefix(strings.TrimSpace(fragment), "#"), linkVersion)
	if !known {
		return shared, errors.New("The link holds no plan. A plan's link has a long part after its # sign.")
	}
	zip, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	if err != nil {
		return shared, damaged
	}
	data, err := io.ReadAll(io.LimitReader(zip, maxUnpacked))
	if err != nil || len(data) == maxUnpacked || json.Unmarshal(data, &shared) != nil {
		return Shared{}, damaged
	}
	for _, override := range shared.Overrides {
		if err := override.Validate(); err != nil {
			return Shared{}, err
		}
	}
	return shared, shared.Plan.Validate()
}

// Mutate breaks Holdpoint on purpose, in each way that mutations/*.json names,
// and fails unless a test notices. It changes no file: the compiler is given
// the broken one as an overlay. Arguments narrow it to some lists, such as core.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A mutation replaces text that occurs once in a file, and names the tests that
// must then fail.
type mutation struct {
	Name    string `json:"name"`
	File    string `json:"file"`
	Find    string `json:"find"`
	Replace string `json:"replace"`
	Package string `json:"package"`
	Run     string `json:"run"`
}

func main() {
	mutations, err := load(".", os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	caught := 0
	for _, m := range mutations {
		if err := m.try(context.Background()); err != nil {
			fmt.Printf("MISSED  %s: %v\n", m.Name, err)
			continue
		}
		caught++
		fmt.Printf("caught  %s\n", m.Name)
	}
	fmt.Printf("%d of %d mutations were caught\n", caught, len(mutations))
	if caught < len(mutations) {
		os.Exit(1)
	}
}

func load(root string, wanted []string) ([]mutation, error) {
	lists, err := filepath.Glob(filepath.Join(root, "mutations", "*.json"))
	if err != nil {
		return nil, err
	}
	var all []mutation
	for _, list := range lists {
		if len(wanted) > 0 && !slices.Contains(wanted, strings.TrimSuffix(filepath.Base(list), ".json")) {
			continue
		}
		text, err := os.ReadFile(list)
		if err != nil {
			return nil, err
		}
		var mutations []mutation
		if err := json.Unmarshal(text, &mutations); err != nil {
			return nil, fmt.Errorf("%s: %w", list, err)
		}
		all = append(all, mutations...)
	}
	if len(all) == 0 {
		return nil, errors.New("no mutations were found; run this from the project's root")
	}
	return all, nil
}

func (m mutation) apply(root string) ([]byte, error) {
	source, err := os.ReadFile(filepath.Join(root, m.File))
	if err != nil {
		return nil, err
	}
	if count := bytes.Count(source, []byte(m.Find)); count != 1 {
		return nil, fmt.Errorf("%s holds %q %d times", m.File, m.Find, count)
	}
	return bytes.Replace(source, []byte(m.Find), []byte(m.Replace), 1), nil
}

// try returns nil if the tests pass as the code is, and fail once it is broken.
func (m mutation) try(ctx context.Context) error {
	if output, err := m.test(ctx); err != nil {
		return fmt.Errorf("its tests fail without it:\n%s", output)
	}
	folder, err := os.MkdirTemp("", "holdpoint-mutation")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	overlay, err := m.writeOverlay(folder)
	if err != nil {
		return err
	}
	output, err := m.test(ctx, "-overlay", overlay, "-failfast", "-timeout", "3m")
	switch {
	case err == nil:
		return errors.New("every test still passes")
	case !bytes.Contains(output, []byte("--- FAIL")):
		return fmt.Errorf("no test failed, but:\n%s", output)
	default:
		return nil
	}
}

func (m mutation) writeOverlay(folder string) (string, error) {
	broken, err := m.apply(".")
	if err != nil {
		return "", err
	}
	source, overlay := filepath.Join(folder, "broken.go"), filepath.Join(folder, "overlay.json")
	index, err := json.Marshal(map[string]any{"Replace": map[string]string{m.File: source}})
	return overlay, errors.Join(err, os.WriteFile(source, broken, 0o600), os.WriteFile(overlay, index, 0o600))
}

func (m mutation) test(ctx context.Context, flags ...string) ([]byte, error) {
	arguments := slices.Concat([]string{"test", "-vet=off", "-run", m.Run}, flags, []string{m.Package})
	return exec.CommandContext(ctx, "go", arguments...).CombinedOutput() //nolint:gosec // the lists are the project's own
}

package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/format/ifc"
	"github.com/holdpoint/holdpoint/internal/format/ifcwrite"
)

type routeFlags struct {
	element, out string
	against      []string
	option       int
	checks       bool
	settings     route.Settings
	format       *outputFormat
}

func routeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "route MEP.ifc [OTHER.ifc...] --element GUID [--out FILE.ifc]",
		Short: "List the ways to take a duct, pipe or tray out of its clashes",
		Long: "Recovers the run around an element, finds the different legal ways past whatever it clashes with in any of\n" +
			"the files, and prints them, best first. --out writes one as IFC: the segments and fittings that replace the\n" +
			"elements it cuts, or the opening that it needs. --format json prints every point, check and quantity.",
		Example: "  holdpoint route ducts.ifc frame.ifc --element GUID --out route.ifc",
		Args:    cobra.MinimumNArgs(1),
	}
	var f routeFlags
	flags := command.Flags()
	flags.StringVar(&f.element, "element", "", "GlobalId, or unique name, of the duct, pipe or tray")
	flags.StringArrayVar(&f.against, "against", nil, "route around this element only; may be repeated")
	flags.StringVar(&f.out, "out", "", "write the chosen option to this IFC file")
	flags.IntVar(&f.option, "option", 1, "the option that --out and --checks choose")
	flags.BoolVar(&f.checks, "checks", false, "print the chosen option's checks instead of the list")
	flags.Var(optionalMetres{&f.settings.Insulation}, "insulation", "on each side (default: the model's, or 40mm for a duct and 25mm for a pipe)")
	flags.Var(optionalMetres{&f.settings.Gap}, "gap", "working gap (default 25mm)")
	flags.Var(optionalMetres{&f.settings.Hanger}, "hanger", "room for flanges and hangers (default 50mm)")
	flags.Var(optionalMetres{&f.settings.Headroom}, "headroom", "above the floor (default 2032mm)")
	flags.Float64Var(&f.settings.Ceiling, "ceiling", 0, "metres from the floor to the ceiling (default: the model's)")
	flags.Float64Var(&f.settings.LitresPerSecond, "flow", 0, "air flow in L/s (default: the model's)")
	flags.Float64Var(&f.settings.Reach, "reach", 4, "metres from the run to search")
	f.format = formatFlag(command)
	requireFlags(command, "element")
	command.RunE = f.run
	return command
}

func (f *routeFlags) run(command *cobra.Command, paths []string) error {
	if f.option < 1 {
		return usagef("--option counts from 1")
	}
	if slices.ContainsFunc(paths, func(path string) bool { return isSameFile(path, f.out) }) {
		return usagef("--out would overwrite the model %s", f.out)
	}
	scene, err := f.scene(command, paths)
	if err != nil {
		return err
	}
	found := route.Suggest(scene)
	for _, option := range found.RuledOut {
		fmt.Fprintln(command.ErrOrStderr(), oneCell.Replace("Ruled out: "+option.Proposal.Title+". "+option.Report.Checks[0].Message))
	}
	switch {
	case found.Blocked != nil:
		return errors.New(oneCell.Replace(found.Blocked.Message))
	case f.option > len(found.Options):
		return fmt.Errorf("there is no option %d; the last is %d", f.option, len(found.Options))
	}
	chosen := found.Options[f.option-1]
	if f.out != "" {
		// The file's name seeds its GlobalIds, which must differ from route to route.
		name := fmt.Sprintf("%s: %s of %s", filepath.Base(f.out), chosen.Proposal.Title, chosen.Report.Element)
		header := ifcwrite.Header{Name: name, Project: "Reroute of " + scene.Run.Name, Written: time.Now()}
		if err := os.WriteFile(f.out, ifcwrite.Route(header, chosen.Report), 0o644); err != nil {
			return err
		}
	}
	return f.print(command.OutOrStdout(), scene.Run, found, chosen)
}

func (f *routeFlags) scene(command *cobra.Command, paths []string) (*route.Scene, error) {
	models := make([]*building.Model, len(paths))
	for i, path := range paths {
		model, err := readModelFile(command.Context(), command.ErrOrStderr(), path, ifc.Options{})
		if err != nil {
			return nil, err
		}
		models[i] = model
	}
	guids := append([]string{f.element}, f.against...)
	for i, given := range guids {
		guid, err := guidOfElement(models, given)
		if err != nil {
			return nil, err
		}
		guids[i] = guid
	}
	return route.NewScene(route.NewSite(models...), guids[0], route.Conditions{Against: guids[1:], Settings: f.settings})
}

func guidOfElement(models []*building.Model, given string) (string, error) {
	var named []string
	for _, model := range models {
		for i := range model.Elements {
			switch e := &model.Elements[i]; given {
			case e.GUID:
				return given, nil
			case e.Name:
				named = append(named, e.GUID)
			}
		}
	}
	switch len(named) {
	case 0:
		return "", fmt.Errorf("no element in these files has the GlobalId or the name %q", given)
	case 1:
		return named[0], nil
	default:
		return "", fmt.Errorf("%d elements are named %q; give a GlobalId, such as %s", len(named), given, named[0])
	}
}

func (f *routeFlags) print(w io.Writer, run route.Run, found route.Suggestions, chosen route.Option) error {
	number := func(value *float64) string {
		if value == nil {
			return ""
		}
		return strconv.FormatFloat(*value, 'f', -1, 64)
	}
	var rows [][]string
	if f.checks {
		for _, c := range chosen.Report.Checks {
			rows = append(rows, []string{c.Rule, string(c.Verdict), number(c.Measured), number(c.Required), c.Unit, c.Message, c.Source})
		}
		return f.format.print(w, []string{"rule", "verdict", "measured", "required", "unit", "message", "source"}, rows)
	}
	if *f.format == formatJSON {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(struct {
			Run route.Run `json:"run"`
			route.Suggestions
		}{run, found})
	}
	for i, option := range found.Options {
		q, loss := option.Report.Quantities, ""
		if air := option.Report.Air; air != nil {
			loss = number(&air.AddedLoss)
		}
		rows = append(rows, []string{
			strconv.Itoa(i + 1), string(option.Proposal.Strategy), string(option.Report.Verdict), number(&q.Length),
			strconv.Itoa(q.Bends + q.Transitions), loss, fmt.Sprintf("%.1f", q.ShopHours+q.FieldHours+q.DemolitionHours), option.Proposal.Title,
		})
	}
	return f.format.print(w, []string{"option", "strategy", "verdict", "new_m", "fittings", "added_pa", "hours", "title"}, rows)
}

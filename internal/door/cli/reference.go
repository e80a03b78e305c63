package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/app"
	"github.com/holdpoint/holdpoint/internal/door/reference"
	"github.com/holdpoint/holdpoint/internal/door/web"
)

func referenceCommand() *cobra.Command {
	var typescript, openAPI bool
	command := &cobra.Command{
		Use:     "reference",
		Short:   "Print every action as Markdown, TypeScript types or OpenAPI",
		Example: "  holdpoint reference --openapi > holdpoint.json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if typescript && openAPI {
				return usagef("choose --typescript or --openapi, not both")
			}
			catalog, err := app.Catalog()
			if err != nil {
				return err
			}
			var text []byte
			switch {
			case typescript:
				text = reference.TypeScript(catalog)
			case openAPI:
				text, err = web.OpenAPI(catalog, version())
			default:
				text = reference.Markdown(catalog)
			}
			fmt.Fprintf(command.OutOrStdout(), "%s", text)
			return err
		},
	}
	command.Flags().BoolVar(&typescript, "typescript", false, "print TypeScript types")
	command.Flags().BoolVar(&openAPI, "openapi", false, "print OpenAPI 3.1")
	return command
}

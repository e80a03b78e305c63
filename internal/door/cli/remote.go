package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/app"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/door/mcp"
	"github.com/holdpoint/holdpoint/internal/door/web"
	"github.com/holdpoint/holdpoint/internal/store"
)

// remote is a running server, reached with an agent's token.
type remote struct{ address, token string }

func remoteFlags(command *cobra.Command) *remote {
	var server remote
	command.Flags().StringVar(&server.address, "url", "http://localhost:8080", "the server's address")
	return &server
}

// connect checks the token and returns the path of its project.
func (r *remote) connect(ctx context.Context) (string, error) {
	r.address = strings.TrimSuffix(strings.TrimRight(r.address, "/"), "/mcp")
	if r.token = strings.TrimSpace(os.Getenv("HOLDPOINT_TOKEN")); r.token == "" {
		return "", usagef("set HOLDPOINT_TOKEN to a token from 'holdpoint token create'")
	}
	var caller web.Caller
	_, err := r.send(ctx, http.MethodGet, "/api/v1/whoami", nil, &caller)
	return "/api/v1/projects/" + caller.Project, err
}

// send returns the answer's text even when it is a refusal, which is then the error.
func (r *remote) send(ctx context.Context, method, path string, body []byte, into any) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, r.address+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+r.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	var reply action.Reply
	switch {
	case json.Unmarshal(text, &reply) != nil:
		return nil, fmt.Errorf("%s answered %s, and not as Holdpoint does", r.address, response.Status)
	case reply.Refusal != nil:
		return text, fmt.Errorf("%s: %w %s", reply.Refusal.Code, reply.Refusal, reply.Refusal.Next)
	case response.StatusCode != http.StatusOK:
		return text, errors.New(action.Failure)
	default:
		return text, json.Unmarshal(text, into)
	}
}

func mcpCommand() *cobra.Command {
	var workspace string
	command := &cobra.Command{
		Use:     "mcp",
		Short:   "Offer a server's tools over stdio, for the token in HOLDPOINT_TOKEN",
		Example: "  HOLDPOINT_TOKEN=… holdpoint mcp --url http://localhost:8080 --workspace decisions",
		Args:    cobra.NoArgs,
	}
	server := remoteFlags(command)
	command.Flags().StringVar(&workspace, "workspace", "", "offer only this workspace's tools")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if _, err := server.connect(command.Context()); err != nil {
			return err
		}
		endpoint := server.address + "/mcp?" + url.Values{"workspace": {workspace}}.Encode()
		bridge := mcp.Bridge{Endpoint: endpoint, Token: server.token, Version: version()}
		return bridge.Run(command.Context(), command.InOrStdin(), command.OutOrStdout())
	}
	return command
}

func callCommand() *cobra.Command {
	var file string
	command := &cobra.Command{
		Use:   "call ACTION [JSON]",
		Short: "Run one action as the agent whose token is in HOLDPOINT_TOKEN",
		Example: `  holdpoint call get_decision_context '{"decision": "DEC-001"}'` + "\n" +
			"  holdpoint call import_schedule --file update.xer",
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: completeAction,
	}
	server := remoteFlags(command)
	command.Flags().StringVar(&file, "file", "", "upload this file, and pass it as the file argument")
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		project, err := server.connect(ctx)
		if err != nil {
			return err
		}
		arguments := []byte("{}")
		if len(args) > 1 {
			arguments = []byte(args[1])
		}
		if file != "" {
			if arguments, err = server.attach(ctx, project, file, arguments); err != nil {
				return err
			}
		}
		text, err := server.send(ctx, http.MethodPost, project+"/actions/"+url.PathEscape(args[0]), arguments, new(action.Reply))
		var indented bytes.Buffer
		if json.Indent(&indented, text, "", "  ") == nil {
			fmt.Fprintln(command.OutOrStdout(), indented.String())
		}
		return err
	}
	return command
}

// completeAction offers the shell the actions that an agent can call. It needs no server.
func completeAction(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	catalog, err := app.Catalog()
	if err != nil || len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var names []cobra.Completion
	for _, a := range catalog.Actions() {
		if a.IsTool() && strings.HasPrefix(a.Name, typed) {
			names = append(names, a.Name)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// attach uploads a file and adds it to the arguments.
func (r *remote) attach(ctx context.Context, project, path string, arguments []byte) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(arguments, &fields); err != nil || fields == nil {
		return nil, usagef("with --file, the arguments must be one JSON object")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var uploaded struct {
		Result store.File `json:"result"`
	}
	if _, err := r.send(ctx, http.MethodPost, project+"/files?name="+url.QueryEscape(filepath.Base(path)), data, &uploaded); err != nil {
		return nil, err
	}
	fields["file"] = fmt.Appendf(nil, "%q", uploaded.Result.Hash)
	return json.Marshal(fields)
}

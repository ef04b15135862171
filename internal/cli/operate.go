package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"hintline/games/text"
	"hintline/internal/app"
	"hintline/internal/settings"
	"hintline/storage"
)

// version is set by a release's build.
var version string

// operatorCommand returns a command that takes exactly the named arguments.
func operatorCommand(name string, arguments []string, short string, run func(*cobra.Command, []string) error) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, RunE: run}
	for _, argument := range arguments {
		cmd.Use += " " + argument
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) != len(arguments) {
			return misuse(cmd, "%s takes %s", name, cmp.Or(text.Join(arguments, "and"), "no arguments"))
		}
		return nil
	}
	return cmd
}

func versionCommand() *cobra.Command {
	return operatorCommand("version", nil, "Print the version", func(cmd *cobra.Command, _ []string) error {
		built := "(devel)"
		if info, ok := debug.ReadBuildInfo(); ok {
			for _, setting := range info.Settings {
				if setting.Key == "vcs.revision" {
					built = fmt.Sprintf("%.12s", setting.Value)
				}
			}
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "hintline %s %s %s/%s\n", cmp.Or(version, built), runtime.Version(), runtime.GOOS, runtime.GOARCH)
		return err
	})
}

func backupCommand() *cobra.Command {
	return operatorCommand("backup", []string{"FILE"}, "Copy the SQLite database to a new file, even while the bot runs",
		func(cmd *cobra.Command, args []string) error {
			config, err := settings.Load(os.Getenv, settings.File)
			if err != nil {
				return err
			}
			return storage.Backup(cmd.Context(), config.DatabaseURL, args[0])
		})
}

func copyCommand() *cobra.Command {
	return operatorCommand("copy-db", []string{"FROM", "TO"}, "Copy a database into an empty one; each is an SQLite file or a postgres:// URL",
		func(cmd *cobra.Command, args []string) error {
			rows, err := storage.Copy(cmd.Context(), args[0], args[1])
			if err == nil {
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "Copied %s.\n", text.Count(rows, "row"))
			}
			return err
		})
}

func adoptCommand() *cobra.Command {
	var playgroundFile string
	cmd := operatorCommand("adopt-db", nil, "Give the database to the application of DISCORD_TOKEN, whoever owned it",
		func(cmd *cobra.Command, _ []string) error {
			url, appID, owner := playgroundFile, app.PlaygroundID, "the playground"
			if !cmd.Flags().Changed("playground") {
				config, err := settings.Load(os.Getenv, settings.File)
				if err != nil {
					return err
				} else if config.Token == "" {
					return errors.New("DISCORD_TOKEN is not set; set it to the token of the application that is to own the database")
				}
				if appID, err = app.ApplicationID(cmd.Context(), config); err != nil {
					return err
				}
				url, owner = config.DatabaseURL, "application "+appID
			}
			if err := app.Adopt(cmd.Context(), url, appID); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "The database now belongs to %s. The data of any server that it is not in will be deleted after 30 days.\n", owner)
			return err
		})
	cmd.Flags().StringVar(&playgroundFile, "playground", "", "give this SQLite `FILE` to the playground instead")
	return cmd
}

func doctorCommand() *cobra.Command {
	return operatorCommand("doctor", nil, "Check the settings, database, token and commands, and say how to fix them",
		func(cmd *cobra.Command, _ []string) error {
			findings := []app.Finding{{Subject: "settings", State: "valid"}}
			if config, err := settings.Load(os.Getenv, settings.File); err != nil {
				findings[0].State, findings[0].Fix = err.Error(), "Correct it in the environment or in .env, and run this again."
			} else {
				findings = append(findings, app.Examine(cmd.Context(), config)...)
			}
			if settings.IsPublic(settings.File) {
				findings = append(findings, app.Finding{Subject: settings.File, State: "every user of this machine can read or change it", Fix: "Run chmod 600 .env"})
			}
			for _, f := range findings {
				if f.Fix == "" {
					fmt.Fprintf(cmd.OutOrStdout(), "ok    %s: %s\n", f.Subject, f.State)
				} else {
					fmt.Fprintf(cmd.OutOrStdout(), "FIX   %s: %s\n      %s\n", f.Subject, f.State, f.Fix)
				}
			}
			if slices.ContainsFunc(findings, func(f app.Finding) bool { return f.Fix != "" }) {
				return errors.New("there is something to fix")
			}
			return nil
		})
}

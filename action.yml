name: sitemapcore
description: Check a built site's sitemaps, with annotations and a report in the job's summary

inputs:
  path:
    description: The folder that the site is built into. Or several folders and files, one on each line.
    required: true
  url:
    description: The address at which the sitemap or index is published. It is not fetched.
  host:
    description: "What serves the site: github, netlify, cloudflare, vercel or plain."
  baseline:
    description: An earlier JSON report, whose findings are ignored.
  ignore:
    description: Findings to leave out, one RULE or RULE:PATTERN on each line.
  strict:
    description: Whether warnings fail the step too, true or false.
    default: "false"
  lang:
    description: "The language of the messages: en, tr or da."

runs:
  using: composite
  steps:
    # The runner's own Python may be too old, or closed to pip. Later steps do not see this one.
    - id: python
      uses: actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0
      with:
        python-version: "3.13"
        update-environment: false

    # Inputs reach the script only as variables, so none can be run as a command.
    - name: Check the sitemaps
      shell: bash
      env:
        INPUT_PYTHON: ${{ steps.python.outputs.python-path }}
        INPUT_PATH: ${{ inputs.path }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_HOST: ${{ inputs.host }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_IGNORE: ${{ inputs.ignore }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_LANG: ${{ inputs.lang }}
      run: |
        arguments=(
          ${INPUT_URL:+"--url=$INPUT_URL"}
          ${INPUT_HOST:+"--host=$INPUT_HOST"}
          ${INPUT_BASELINE:+"--baseline=$INPUT_BASELINE"}
          ${INPUT_LANG:+"--lang=$INPUT_LANG"}
        )
        case "$INPUT_STRICT" in
          true) arguments+=(--strict) ;;
          false | "") ;;
          *) echo "::error::The input strict must be true or false."; exit 2 ;;
        esac
        add_lines() {
          while read -r line; do
            if [ -n "$line" ]; then arguments+=("$1$line"); fi
          done <<< "$2"
        }
        add_lines --ignore= "$INPUT_IGNORE"
        arguments+=(--)
        add_lines "" "$INPUT_PATH"

        # setup-python has not said where its shared library is, which matters on some runners.
        export LD_LIBRARY_PATH="$(dirname "$INPUT_PYTHON")/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        packages="$RUNNER_TEMP/sitemapcore"
        if [ ! -d "$packages" ]; then
          "$INPUT_PYTHON" -I -m pip install --quiet --disable-pip-version-check --no-user \
            --root-user-action=ignore --no-compile --target "$packages" "$GITHUB_ACTION_PATH"
        fi
        check() {
          PYTHONPATH="$packages" "$INPUT_PYTHON" -P -m sitemapcore check --format "$1" "${arguments[@]}"
        }

        # 1 is a verdict, and still gets its report. Anything higher is a failure to check.
        verdict=0
        check github || verdict=$?
        if [ "$verdict" -gt 1 ]; then exit "$verdict"; fi
        report="$RUNNER_TEMP/sitemapcore.md"
        # What the first run has said on standard error is not said again.
        check markdown > "$report" 2> "$report.log" || [ $? = 1 ] || { cat "$report.log" >&2; exit 2; }

        # GitHub drops a summary of more than 1 MiB, so a long one ends after its last whole line.
        LC_ALL=C awk '(size += length + 1) > 1000000 { print "\n…"; exit } 1' "$report" \
          >> "$GITHUB_STEP_SUMMARY"
        exit "$verdict"

name: wxr2md
description: Convert a WordPress site or export into Markdown files, without destroying edits
branding: {icon: file-text, color: blue}

inputs:
  site:
    description: The address of the WordPress site to fetch. Give this, an export, or both.
    default: ""
  user:
    description: A user of that site who may export. Without one, only what visitors see is fetched.
    default: ""
  password:
    description: That user's password, from a secret
    default: ""
  fetch-arguments:
    description: More arguments for the fetch, one on each line
    default: ""
  export:
    description: An export. Keep it outside the checkout, since it holds passwords and IP addresses.
    default: ""
  output:
    description: The root of the site
    default: .
  mapping:
    description: A preset or a file; by default the site's wxr2md.yaml, else legacy
    default: ""
  arguments:
    description: More arguments for the conversion, one on each line
    default: ""

outputs:
  status:
    description: 0 if all is well, and 1 if someone must look. Any other status fails the step.
    value: ${{ steps.convert.outputs.status }}
  report:
    description: The path of the Markdown report
    value: ${{ steps.convert.outputs.report }}
  conflicts:
    description: The number of files that are in conflict
    value: ${{ steps.convert.outputs.conflicts }}

runs:
  using: composite
  steps:
    - id: cache
      if: runner.os == 'Linux'
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/scripts/action-program" key >>"$GITHUB_OUTPUT"

    - if: runner.os == 'Linux'
      uses: actions/cache/restore@v5
      continue-on-error: true
      with:
        path: ${{ steps.cache.outputs.folder }}/kept
        key: ${{ steps.cache.outputs.key }}
        restore-keys: ${{ steps.cache.outputs.key }}-

    - id: program
      if: runner.os == 'Linux'
      shell: bash
      env:
        FOLDER: ${{ steps.cache.outputs.folder }}
      run: |
        "$GITHUB_ACTION_PATH/scripts/action-program" prepare "$FOLDER" >>"$GITHUB_OUTPUT"
        echo "$FOLDER/bin" >>"$GITHUB_PATH"

    # A cache cannot be replaced, so each build gets a key of its own. The newest is restored, and not a damaged one before it.
    - if: steps.program.outputs.built == 'true'
      uses: actions/cache/save@v5
      continue-on-error: true
      with:
        path: ${{ steps.cache.outputs.folder }}/kept
        key: ${{ steps.cache.outputs.key }}-${{ github.run_id }}-${{ github.run_attempt }}

    - id: convert
      shell: bash
      env:
        PROGRAM: ${{ steps.program.outputs.path }}
        SITE: ${{ inputs.site }}
        SITE_USER: ${{ inputs.user }}
        SITE_PASSWORD: ${{ inputs.password }}
        FETCH_ARGUMENTS: ${{ inputs.fetch-arguments }}
        EXPORT: ${{ inputs.export }}
        OUTPUT: ${{ inputs.output }}
        MAPPING: ${{ inputs.mapping }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        refuse() {
          echo "::error title=wxr2md::$1"
          exit 2
        }

        # macOS's bash has no mapfile.
        read_arguments() {
          arguments=()
          while IFS= read -r line; do
            if [ -n "$line" ]; then arguments+=("$line"); fi
          done <<<"$1"
        }

        # Of all the programs that this step starts, only the fetch gets the password.
        export -n SITE_PASSWORD
        [ -n "$SITE$EXPORT" ] || refuse "Give the input site or export."
        if [ -n "$SITE_USER$SITE_PASSWORD" ]; then
          if [ -z "$SITE" ] || [ -z "$SITE_USER" ] || [ -z "$SITE_PASSWORD" ]; then
            refuse "Logging in needs all of the inputs site, user and password."
          fi
        fi
        wxr2md=${PROGRAM:-$GITHUB_ACTION_PATH/scripts/run}
        sources=(${EXPORT:+"$EXPORT"})
        status=0

        if [ -n "$SITE" ]; then
          # An export holds passwords and IP addresses, so it stays outside the checkout and goes with this step.
          fetched=$(mktemp -d "$RUNNER_TEMP/wxr2md-fetched.XXXXXX")
          trap 'rm -rf "$fetched"' EXIT
          sources+=("$fetched")
          read_arguments "$FETCH_ARGUMENTS"
          "$wxr2md" --version >/dev/null # Where there is no cache, the first call builds the program.
          WXR2MD_PASSWORD=$SITE_PASSWORD "$wxr2md" fetch ${SITE_USER:+"--user=$SITE_USER"} "${arguments[@]}" \
            -o "$fetched" -- "$SITE" || status=$?
          [ "$status" -le 1 ] || exit "$status"
        fi

        report=$RUNNER_TEMP/wxr2md-report.md
        records=$RUNNER_TEMP/wxr2md-report.json
        read_arguments "$ARGUMENTS"
        "$wxr2md" -o "$OUTPUT" ${MAPPING:+-m "$MAPPING"} --report "$report" \
          --report "$records" "${arguments[@]}" -- "${sources[@]}" || status=$?
        [ "$status" -le 1 ] || exit "$status"
        cat "$report" >>"$GITHUB_STEP_SUMMARY"
        # The JSON report has one line for each file.
        conflicts=$(grep --count '"action": "conflict"' "$records" || true)
        printf 'status=%s\nreport=%s\nconflicts=%s\n' "$status" "$report" "$conflicts" >>"$GITHUB_OUTPUT"

name: wxr2md
description: Convert a WordPress export into Markdown files, without destroying edits
branding: {icon: file-text, color: blue}

inputs:
  export:
    description: The export. Keep it outside the checkout, since it holds passwords and IP addresses.
    required: true
  output:
    description: The root of the site
    default: .
  mapping:
    description: A preset or a file; by default the site's wxr2md.yaml, else legacy
    default: ""
  arguments:
    description: More arguments, one on each line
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
    - id: convert
      shell: bash
      env:
        EXPORT: ${{ inputs.export }}
        OUTPUT: ${{ inputs.output }}
        MAPPING: ${{ inputs.mapping }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        report=$RUNNER_TEMP/wxr2md-report.md
        records=$RUNNER_TEMP/wxr2md-report.json
        mapfile -t arguments < <(grep . <<<"$ARGUMENTS")
        status=0
        "$GITHUB_ACTION_PATH/scripts/run" -o "$OUTPUT" ${MAPPING:+-m "$MAPPING"} --report "$report" \
          --report "$records" "${arguments[@]}" -- "$EXPORT" || status=$?
        [ "$status" -le 1 ] || exit "$status"
        cat "$report" >>"$GITHUB_STEP_SUMMARY"
        # The JSON report has one line for each file.
        conflicts=$(grep --count '"action": "conflict"' "$records" || true)
        printf 'status=%s\nreport=%s\nconflicts=%s\n' "$status" "$report" "$conflicts" >>"$GITHUB_OUTPUT"

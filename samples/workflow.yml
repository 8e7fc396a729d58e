# Converts the newest WordPress export and opens a pull request, also when there are conflicts.
# Copy it to .github/workflows/ in the site's repository. It needs the secret EXPORT_URL, the variable
# WXR2MD_REPOSITORY (OWNER/wxr2md), and Actions' permission to create pull requests.
name: Import from WordPress

on:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * 1"

concurrency: wordpress
permissions:
  contents: write
  pull-requests: write

jobs:
  import:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          path: site
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.WXR2MD_REPOSITORY }}
          path: wxr2md
          persist-credentials: false

      # An export holds passwords and IP addresses. It stays outside the checkout, and is never uploaded.
      - name: Fetch the export
        env:
          EXPORT_URL: ${{ secrets.EXPORT_URL }}
        run: curl --fail --silent --show-error --location --output "$RUNNER_TEMP/export.xml" "$EXPORT_URL"

      - id: convert
        uses: ./wxr2md
        with:
          export: ${{ runner.temp }}/export.xml
          output: site
          arguments: |
            --download
            --prune

      - name: Open a pull request
        working-directory: site
        env:
          GH_TOKEN: ${{ github.token }}
          REPORT: ${{ steps.convert.outputs.report }}
          STATUS: ${{ steps.convert.outputs.status }}
        run: |
          git add --all
          # The export's date, in the manifest, is no news by itself.
          if [ -z "$(git diff --cached -I '^  "exported": ')" ] && [ "$STATUS" = 0 ]; then exit 0; fi
          git switch --create "wordpress-$GITHUB_RUN_ID"
          git -c user.name=wxr2md -c user.email=wxr2md@users.noreply.github.com \
            commit --allow-empty --message "Import from WordPress"
          git push origin HEAD
          gh pr create --head "wordpress-$GITHUB_RUN_ID" --title "Import from WordPress" --body-file "$REPORT"

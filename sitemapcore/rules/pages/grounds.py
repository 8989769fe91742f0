"""What a finding says about the source of a host's answer."""

from sitemapcore.site.answers import Answer, Missing, Redirect
from sitemapcore.site.site import Site


def grounds(address: str, answer: Answer, site: Site) -> dict[str, str | int]:
    """The parameters for a sentence on the rule, recording or host that the answer rests on."""
    if rule := answer.rule:
        return {
            "evidence": "rule",
            "rule": rule.text,
            "rule_file": rule.file,
            "rule_line": rule.line,
        }
    if not isinstance(answer, Redirect | Missing):
        return {}
    if isinstance(answer, Redirect) and answer.page:
        return {"evidence": "refresh", "page": answer.page}
    if isinstance(answer, Redirect) and answer.status < 300:
        return {"evidence": "refresh-header"}
    if address.partition("#")[0] in site.build.responses:
        return {"evidence": "status", "status": answer.status}
    hosts = ", ".join(host.label for host in site.hosts)
    return {"evidence": "host", "host": hosts} if hosts else {}

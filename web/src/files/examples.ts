import hreflang from "../../examples/hreflang.xml";
import index from "../../examples/index.xml";
import mistakes from "../../examples/mistakes.xml";
import news from "../../examples/news.xml";
import passing from "../../examples/passing.xml";
import video from "../../examples/video.xml";

export interface Example {
  /** The catalogue key of its title. */
  title: string;
  name: string;
  text(): string;
}

/** The news example with a current date, since news is stale after two days. */
function freshNews(): string {
  const anHourAgo = new Date(Date.now() - 3_600_000).toISOString().replace(/\.\d+/, "");
  return news.replaceAll("{published}", anHourAgo);
}

export const PASSING: Example = {
  title: "example.passing",
  name: "sitemap.xml",
  text: () => passing,
};

export const EXAMPLES: Example[] = [
  PASSING,
  { title: "example.mistakes", name: "sitemap.xml", text: () => mistakes },
  { title: "example.index", name: "sitemap-index.xml", text: () => index },
  { title: "example.hreflang", name: "sitemap-languages.xml", text: () => hreflang },
  { title: "example.video", name: "sitemap-video.xml", text: () => video },
  { title: "example.news", name: "sitemap-news.xml", text: freshNews },
];

import { render } from 'preact';
import '../theme.css';
import { DemoPage } from './demo-page.tsx';

render(<DemoPage />, document.body);
